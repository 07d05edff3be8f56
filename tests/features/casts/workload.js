import { max, min } from '../../harness/conventions.js';
import { raw } from '../../harness/tokens.js';

// A line has the call's arguments in order. A cast gives t, or `miss`.
export const operations = (library) => {
  const { raySphere, rayBox, rayPlane, rayTriangle, raySegment, closestPointOnSegment } = library;
  const vec2s = (take, count) => Array.from({ length: count }, () => take.vec2());
  const vec3s = (take, count) => Array.from({ length: count }, () => take.vec3());
  return {
    ray_sphere: (take) => raySphere(...vec3s(take, 3), take.fix()) ?? 'miss',
    ray_circle: (take) => raySphere(...vec2s(take, 3), take.fix()) ?? 'miss',
    ray_box: (take) => rayBox(...vec3s(take, 4)) ?? 'miss',
    ray_rectangle: (take) => rayBox(...vec2s(take, 4)) ?? 'miss',
    ray_plane: (take) => rayPlane(...vec3s(take, 4)) ?? 'miss',
    ray_triangle: (take) => rayTriangle(...vec3s(take, 5)) ?? 'miss',
    ray_segment: (take) => raySegment(...vec2s(take, 4)) ?? 'miss',
    closest_point2: (take) => closestPointOnSegment(...vec2s(take, 3)),
    closest_point3: (take) => closestPointOnSegment(...vec3s(take, 3)),
  };
};

/**
 * Makes points of one kind: anywhere, of one size, or on a small lattice. On a lattice, rays often
 * graze a shape, run along it, or are a step away from doing so.
 */
function pointMaker(any, dimensions) {
  const bits = 2 + any.below(127);
  const spacing = 1n + any.bits(any.below(124));
  const onLattice = () => spacing * BigInt(any.below(5) - 2);
  const coordinate = any.pick([
    () => any.integer(128),
    () => BigInt.asIntN(bits, any.bits(bits)),
    onLattice,
    () => onLattice() + (any.below(6) ? 0n : any.pick([1n, -1n])),
  ]);
  const flat = any.below(4) ? -1 : any.below(dimensions);
  return () => Array.from({ length: dimensions }, (_, axis) => (axis === flat ? 0n : coordinate()));
}

/** A ray and `count` points, which `finish` makes a shape of. Most rays aim between two of them. */
function cast(dimensions, count, finish = (points) => points) {
  return (any) => {
    const point = pointMaker(any, dimensions);
    const origin = point();
    const points = Array.from({ length: count }, point);
    const [a, b] = [any.pick(points), any.pick(points)];
    const slowing = any.below(4) ? 0n : BigInt(any.below(128));
    const aimed = origin.map((start, axis) => (a[axis] + b[axis] - 2n * start) >> slowing);
    return [origin, any.below(3) ? aimed : point(), finish(points, any)].flat(2).map(raw);
  };
}

function sphere([centre, other], any) {
  const size = other[0] < 0n ? -other[0] : other[0];
  return [centre, any.below(20) ? size : -size];
}

function box([a, b], any) {
  if (any.below(20) === 0) return [a, b];
  return [a.map((v, i) => min(v, b[i])), a.map((v, i) => max(v, b[i]))];
}

const threePoints = (dimensions) => (any) =>
  Array.from({ length: 3 }, pointMaker(any, dimensions)).flat().map(raw);

export const inputs = {
  ray_sphere: cast(3, 2, sphere),
  ray_circle: cast(2, 2, sphere),
  ray_box: cast(3, 2, box),
  ray_rectangle: cast(2, 2, box),
  ray_plane: cast(3, 2),
  ray_triangle: cast(3, 3),
  'ray_triangle without area': cast(3, 2, ([a, b], any) => [
    a,
    b,
    any.pick([a, b, a.map((v, i) => 2n * b[i] - v)]),
  ]),
  ray_segment: cast(2, 2),
  closest_point2: threePoints(2),
  closest_point3: threePoints(3),
};

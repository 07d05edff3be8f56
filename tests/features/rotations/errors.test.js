// Holds each call to the bound under "Errors of rotations" in docs/spec.md. The true values come from
// the textbook formulas, in reals of 512 bits.
import assert from 'node:assert/strict';
import { Fix128, nextRotation, Quat, Random, Vec3 } from 'samebits';
import { abs, max, sum } from '../../harness/conventions.js';
import { law } from '../../harness/law.js';
import * as real from '../../harness/reals.js';
import { times } from '../../harness/series.js';
import { STEP } from '../functions/model.js';

const ORDERS = ['XYZ', 'XZY', 'YXZ', 'YZX', 'ZXY', 'ZYX'];
const [X, Y, Z] = times(3, (axis) => times(3, (i) => (i === axis ? real.ONE : 0n)));

const realOf = (value) => value.toRaw() * STEP;
const reals = (value) => Object.values(value).map(realOf);

const add = (a, b) => a.map((v, i) => v + b[i]);
const scale = (a, k) => a.map((v) => real.mul(v, k));
const dot = (a, b) => sum(a.map((v, i) => real.mul(v, b[i])));
const length = (a) => real.sqrt(dot(a, a));
const unit = (a) => scale(a, real.div(real.ONE, length(a)));
const cross = (a, b) =>
  [1, 2, 0].map((i) => real.mul(a[i], b[(i + 1) % 3]) - real.mul(a[(i + 1) % 3], b[i]));
const conjugate = ([x, y, z, w]) => [-x, -y, -z, w];

function mul(a, b) {
  const [u, v] = [a.slice(0, 3), b.slice(0, 3)];
  const vector = [cross(u, v), scale(u, b[3]), scale(v, a[3])].reduce(add);
  return [...vector, real.mul(a[3], b[3]) - dot(u, v)];
}

function about(axis, angle) {
  const [sin, cos] = real.sinCos(angle / 2n);
  return [...scale(unit(axis), sin), cos];
}

const between = (a, b) => about(cross(a, b), real.atan2(length(cross(a, b)), dot(a, b)));
const turned = (q, v) => mul(mul(q, [...v, 0n]), conjugate(q)).slice(0, 3);

/** The axis and the angle of the shortest turn that takes a to b, in a's own axes. */
function turnFrom(a, b) {
  const q = mul(conjugate(a), b);
  const axis = q.slice(0, 3).map((v) => (q[3] < 0n ? -v : v));
  return [axis, 2n * real.atan2(length(axis), abs(q[3]))];
}

function assertWithin(bits, found, truth) {
  const error = found.map((v, i) => abs(v - truth[i])).reduce(max);
  assert.ok(
    error <= real.ONE >> BigInt(bits),
    `off by ${Number(error / (STEP >> 8n)) / 256} steps`,
  );
}

/** A rotation and its negative are the same. */
function assertSameTurn(bits, quat, truth) {
  const found = reals(quat);
  assertWithin(bits, found, dot(found, truth) < 0n ? scale(truth, -real.ONE) : truth);
}

const anyFix = (any, bits = 67) => Fix128.fromRaw(BigInt.asIntN(bits, any.bits(bits)));
const anyRotation = (any) => nextRotation(new Random(any.bits(64)));

/** Of any length from 2^-40 to 2^56. */
function anyVector(any, bits = 24 + any.below(97)) {
  return new Vec3(...times(3, () => anyFix(any, bits)));
}

/** A rotation that is anywhere from far to very near. */
function anyNeighbour(any, q) {
  return q.mul(Quat.fromAxisAngle(anyVector(any), anyFix(any, 8 + any.below(60)))).normalize();
}

law('normalize has length 1', 300, (any) => {
  const bits = 3 + any.below(126);
  const q = new Quat(...times(4, () => anyFix(any, bits)));
  assertWithin(63, [length(reals(q.normalize()))], [real.ONE]);
});

law('mul and rotate', 300, (any) => {
  const [a, b, v] = [anyRotation(any), anyRotation(any), anyVector(any)];
  assertWithin(60, reals(a.mul(b)), mul(reals(a), reals(b)));
  const size = length(reals(v)) + real.ONE;
  const share = (vector) => vector.map((component) => real.div(component, size));
  assertWithin(59, share(reals(a.rotate(v))), share(turned(unit(reals(a)), reals(v))));
});

law('fromAxisAngle and fromEuler', 200, (any) => {
  const [axis, angle] = [anyVector(any), anyFix(any, any.pick([40, 67, 100]))];
  assertWithin(60, reals(Quat.fromAxisAngle(axis, angle)), about(reals(axis), realOf(angle)));
  const [angles, order] = [times(3, () => anyFix(any)), any.pick(ORDERS)];
  const turns = [...order].map((name) =>
    about({ X, Y, Z }[name], realOf(angles['XYZ'.indexOf(name)])),
  );
  assertWithin(60, reals(Quat.fromEuler(...angles, order)), turns.reduce(mul));
});

law('fromVectors and lookAlong, for vectors at any angle', 200, (any) => {
  const a = anyVector(any, 70);
  const b = a.scale(any.pick([-1, 0, 1])).add(anyVector(any));
  assertSameTurn(60, Quat.fromVectors(a, b), between(reals(a), reals(b)));
  const facing = between(Z, reals(a));
  const up = cross(reals(a), cross(reals(b), reals(a)));
  assertSameTurn(60, Quat.lookAlong(a, b), mul(between(turned(facing, Y), up), facing));
});

law('angleTo, slerp and rotateTowards', 200, (any) => {
  const a = anyRotation(any);
  const b = anyNeighbour(any, a);
  const [axis, angle] = turnFrom(unit(reals(a)), unit(reals(b)));
  assertWithin(58, [realOf(a.angleTo(b))], [angle]);
  if (angle === 0n) return;
  const t = Fix128.fromRaw(any.bits(64));
  const after = (part) => mul(unit(reals(a)), about(axis, part));
  assertSameTurn(59, a.slerp(b, t), after(real.mul(angle, realOf(t))));
  const step = a.angleTo(b).mul(t);
  assertSameTurn(59, a.rotateTowards(b, step), after(realOf(step)));
});

law('a step of integrate', 200, (any) => {
  const [q, turn] = [anyRotation(any), anyVector(any, any.pick([50, 60, 64, 65]))];
  const truth = mul(about(reals(turn), length(reals(turn))), unit(reals(q)));
  assertWithin(59, reals(q.integrate(turn.scale(64), Fix128.fromRatio(1, 64))), truth);
});

law('toEuler, at any distance from gimbal lock', 600, (any) => {
  const order = any.pick(ORDERS);
  const distance = anyFix(any, 2 + any.below(63)).abs();
  const angles = times(3, () => anyFix(any));
  angles['XYZ'.indexOf(order[1])] = Fix128.HALF_PI.sub(distance).mul(any.pick([1, -1]));
  const q = Quat.fromEuler(...angles, order);
  const rebuilt = Quat.fromEuler(...Object.values(q.toEuler(order)), order);
  const [, angle] = turnFrom(unit(reals(q)), unit(reals(rebuilt)));
  assertWithin(distance.toRaw() > 2n ** 17n ? 57 : 45, [angle], [0n]);
});

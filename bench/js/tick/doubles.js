// The peer: the tick of fix128.js, on doubles with immutable vectors.
import { Fix128Array } from 'samebits';
import { cellOf, clearGrid, findNeighbours, neighbours } from './grid.js';
import { Quaternion, Vector } from './vectors.js';
import { BALLS } from './wasm.js';

/**
 * @typedef {{ position: Vector, velocity: Vector, spin: Vector, rotation: Quaternion }} Ball
 * @typedef {{ balls: Ball[], box: Quaternion, contacts: number }} World
 */

const TICK = 1 / 60;
const RADIUS = 1 / 2;
const REACH = 5;
const FALL = new Vector(0, -1 / 6, 0);
const BOUNCE = -8 / 5;
const GRIP = 2 / 7;
const FRICTION = 2 / 5;
const LEVERAGE = 5;
const BOX_SPIN = new Vector(1 / 10, 1 / 20, 3 / 5);
const ZERO = new Vector(0, 0, 0);
const IDENTITY = new Quaternion(0, 0, 0, 1);
const AXES = [new Vector(1, 0, 0), new Vector(0, 1, 0), new Vector(0, 0, 1)];

/** From the C's own memory. @param {Uint8Array} bytes @returns {World} */
export function read(bytes) {
  const numbers = new Fix128Array(bytes.slice().buffer).toFloat64Array();
  let at = 0;
  const next = () => numbers[at++];
  const vector = () => new Vector(next(), next(), next());
  const quaternion = () => new Quaternion(next(), next(), next(), next());
  const balls = Array.from({ length: BALLS }, () => ({
    position: vector(),
    velocity: vector(),
    spin: vector(),
    rotation: quaternion(),
  }));
  return { balls, box: quaternion(), contacts: 0 };
}

/** @param {Ball} a @param {Ball} b @param {Vector} normal @param {number} depth @param {number} share */
function collide(a, b, normal, depth, share) {
  const apart = normal.scale(depth * share);
  a.position = a.position.sub(apart);
  b.position = b.position.add(apart);

  const relative = b.velocity.sub(a.velocity);
  const parting = relative.dot(normal);
  if (parting >= 0) return;

  const slip = relative
    .addScaled(normal, -parting)
    .addScaled(normal.cross(a.spin.add(b.spin)), RADIUS);
  const push = parting * BOUNCE * share;
  const drag = slip.scale(GRIP * share).clampLength(push * FRICTION);
  const impulse = drag.addScaled(normal, -push);
  const turn = normal.cross(drag).scale(LEVERAGE);
  a.velocity = a.velocity.add(impulse);
  b.velocity = b.velocity.sub(impulse);
  a.spin = a.spin.add(turn);
  b.spin = b.spin.add(turn);
}

/** @param {Ball} ball @param {Vector} axis */
function meetWalls(ball, axis) {
  const along = ball.position.dot(axis);
  const depth = Math.abs(along) - REACH;
  if (depth <= 0) return 0;
  const wall = {
    position: ZERO,
    velocity: BOX_SPIN.cross(ball.position),
    spin: ZERO,
    rotation: IDENTITY,
  };
  collide(ball, wall, along < 0 ? axis.scale(-1) : axis, depth, 1);
  return 1;
}

/** @param {Ball} a @param {Ball} b */
function meetBall(a, b) {
  if (a.position.distanceSquared(b.position) >= 1) return 0;
  const offset = b.position.sub(a.position);
  const normal = offset.normalize();
  collide(a, b, normal, 1 - offset.dot(normal), 1 / 2);
  return 1;
}

/** @param {World} world @returns {World} */
export function tick(world) {
  const box = world.box.integrate(BOX_SPIN, TICK);
  const balls = world.balls.map((ball) => {
    const velocity = ball.velocity.add(FALL);
    const position = ball.position.addScaled(velocity, TICK);
    return {
      position,
      velocity,
      spin: ball.spin,
      rotation: ball.rotation.integrate(ball.spin, TICK),
    };
  });
  let contacts = 0;
  clearGrid();
  for (let i = 0; i < BALLS; i++) {
    const { x, y, z } = balls[i].position;
    const count = findNeighbours(i, cellOf(Math.floor(x), Math.floor(y), Math.floor(z)));
    for (let j = 0; j < count; j++) contacts += meetBall(balls[i], balls[neighbours[j]]);
  }
  for (const unturned of AXES) {
    const axis = box.rotate(unturned);
    for (const ball of balls) contacts += meetWalls(ball, axis);
  }
  return { balls, box, contacts };
}

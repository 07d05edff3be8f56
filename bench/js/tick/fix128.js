// The tick of examples/tumble/rules.c, call for call, on the library's classes.
import { Fix128, Quat, Vec3 } from 'samebits';
import { cellOf, clearGrid, findNeighbours, neighbours } from './grid.js';
import { BALL_BYTES, BALLS } from './wasm.js';

/**
 * @typedef {{ position: Vec3, velocity: Vec3, spin: Vec3, rotation: Quat }} Ball
 * @typedef {{ balls: Ball[], box: Quat, contacts: number }} World
 */

const { ZERO, ONE } = Fix128;
const TICK = Fix128.fromRatio(1, 60);
const RADIUS = Fix128.fromRatio(1, 2);
const REACH = Fix128.from(5);
const FALL = new Vec3(0, Fix128.fromRatio(-1, 6), 0);
const BOUNCE = Fix128.fromRatio(-8, 5);
const GRIP = Fix128.fromRatio(2, 7);
const FRICTION = Fix128.fromRatio(2, 5);
const LEVERAGE = Fix128.from(5);
const HALF = Fix128.fromRatio(1, 2);
const BOX_SPIN = new Vec3(Fix128.fromRatio(1, 10), Fix128.fromRatio(1, 20), Fix128.fromRatio(3, 5));

/** From the C's own memory. @param {Uint8Array} bytes @returns {World} */
export function read(bytes) {
  const balls = Array.from({ length: BALLS }, (_, i) => ({
    position: Vec3.fromBytes(bytes, i * BALL_BYTES),
    velocity: Vec3.fromBytes(bytes, i * BALL_BYTES + 48),
    spin: Vec3.fromBytes(bytes, i * BALL_BYTES + 96),
    rotation: Quat.fromBytes(bytes, i * BALL_BYTES + 144),
  }));
  return { balls, box: Quat.fromBytes(bytes, BALLS * BALL_BYTES), contacts: 0 };
}

/** @param {Ball} a @param {Ball} b @param {Vec3} normal @param {Fix128} depth @param {Fix128} share */
function collide(a, b, normal, depth, share) {
  const apart = normal.scale(depth.mul(share));
  a.position = a.position.sub(apart);
  b.position = b.position.add(apart);

  const relative = b.velocity.sub(a.velocity);
  const parting = relative.dot(normal);
  if (parting.gte(ZERO)) return;

  const slip = relative
    .addScaled(normal, parting.neg())
    .addScaled(normal.cross(a.spin.add(b.spin)), RADIUS);
  const push = parting.mul(BOUNCE).mul(share);
  const drag = slip.scale(GRIP.mul(share)).clampLength(push.mul(FRICTION));
  const impulse = drag.addScaled(normal, push.neg());
  const turn = normal.cross(drag).scale(LEVERAGE);
  a.velocity = a.velocity.add(impulse);
  b.velocity = b.velocity.sub(impulse);
  a.spin = a.spin.add(turn);
  b.spin = b.spin.add(turn);
}

/** @param {Ball} ball @param {Vec3} axis */
function meetWalls(ball, axis) {
  const along = ball.position.dot(axis);
  const depth = along.abs().sub(REACH);
  if (depth.lte(ZERO)) return 0;
  const wall = {
    position: Vec3.ZERO,
    velocity: BOX_SPIN.cross(ball.position),
    spin: Vec3.ZERO,
    rotation: Quat.IDENTITY,
  };
  collide(ball, wall, along.lt(ZERO) ? axis.neg() : axis, depth, ONE);
  return 1;
}

/** @param {Ball} a @param {Ball} b */
function meetBall(a, b) {
  if (a.position.distanceSquared(b.position).gte(ONE)) return 0;
  const offset = b.position.sub(a.position);
  const normal = offset.normalize();
  collide(a, b, normal, ONE.sub(offset.dot(normal)), HALF);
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
    const count = findNeighbours(i, cellOf(x.toInt(), y.toInt(), z.toInt()));
    for (let j = 0; j < count; j++) contacts += meetBall(balls[i], balls[neighbours[j]]);
  }
  for (const unturned of [Vec3.X, Vec3.Y, Vec3.Z]) {
    const axis = box.rotate(unturned);
    for (const ball of balls) contacts += meetWalls(ball, axis);
  }
  return { balls, box, contacts };
}

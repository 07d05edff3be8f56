// The cases on which other libraries go wrong.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Fix128, Hasher, nextRotation, Quat, Random, Vec3 } from 'samebits';
import { abs, sum } from '../../harness/conventions.js';
import { assertUniform } from '../../harness/fit.js';
import { times } from '../../harness/series.js';

const { X, Y, Z, ZERO } = Vec3;
const fix = Fix128.parse;
const negative = (q) => new Quat(...Object.values(q).map((v) => v.neg()));
const TILTED = Quat.fromAxisAngle(new Vec3(1, 2, 3), 1);

function assertNear(found, expected, tolerance = 1e-17) {
  const gap = found instanceof Quat ? found.angleTo(expected) : found.distance(expected);
  assert.ok(gap.toNumber() <= tolerance, `${found} is ${gap} from ${expected}`);
}

test('slerp from a rotation to itself, or to its negative, is that rotation', () => {
  for (const t of ['0', '0.25', '0.5', '2', '-1'].map(fix)) {
    assert.deepEqual(TILTED.slerp(TILTED, t), TILTED);
    assert.deepEqual(TILTED.slerp(negative(TILTED), t), TILTED);
  }
});

test('slerp takes the short way, however near the two are', () => {
  for (const angle of ['3', '0.001', '1e-9', '1e-17'].map(fix)) {
    const turned = (part) => Quat.fromAxisAngle(Y, part).mul(TILTED);
    for (const end of [turned(angle), negative(turned(angle))])
      assertNear(TILTED.slerp(end, fix('0.25')), turned(angle.div(4)), 2e-18);
  }
});

test('fromVectors of opposites is a half turn about the stated axis', () => {
  assert.deepEqual(Quat.fromVectors(X, X.neg()), new Quat(0, 1, 0, 0));
  assert.deepEqual(Quat.fromVectors(Y, Y.neg()), new Quat(0, 0, 1, 0));
  assert.deepEqual(Quat.fromVectors(Z, Z.scale(-5)), new Quat(0, -1, 0, 0));
  const slanted = new Vec3(3, -4, 12);
  assertNear(Quat.fromVectors(slanted, slanted.neg()).rotate(slanted), slanted.neg());
});

test('fromVectors of vectors 3e-9 radians apart is that turn', () => {
  const angle = fix('3e-9');
  const to = new Vec3(angle.cos(), angle.sin(), 0);
  assertNear(Quat.fromVectors(X, to), Quat.fromAxisAngle(Z, angle), 1e-18);
  assertNear(Quat.fromVectors(X, to.neg()).rotate(X), to.neg(), 1e-18);
});

test('zero vectors, and an up along forward, have the stated results', () => {
  const forward = new Vec3(0, 7, 0);
  for (const up of [forward, forward.neg(), ZERO]) {
    assert.deepEqual(Quat.lookAlong(forward, up), Quat.fromVectors(Z, forward));
    assertNear(Quat.lookAlong(forward, up).rotate(Z), Y);
  }
  const identities = [
    Quat.lookAlong(ZERO, Y),
    Quat.fromVectors(ZERO, X),
    Quat.fromVectors(X, ZERO),
    Quat.fromAxisAngle(ZERO, 1),
    new Quat(0, 0, 0, 0).normalize(),
  ];
  for (const q of identities) assert.deepEqual(q, Quat.IDENTITY);
});

test('toEuler rebuilds the rotation at and near gimbal lock, in every order', () => {
  for (const order of ['XYZ', 'XZY', 'YXZ', 'YZX', 'ZXY', 'ZYX']) {
    for (const pitch of ['90', '-90', '89.9', '-89.9']) {
      const angles = { x: fix('0.3'), y: fix('-2'), z: fix('1.1') };
      angles[order[1].toLowerCase()] = fix(pitch).toRadians();
      const q = Quat.fromEuler(angles.x, angles.y, angles.z, order);
      const found = q.toEuler(order);
      assertNear(Quat.fromEuler(found.x, found.y, found.z, order), q);
      if (pitch.includes('.')) assertNear(found, Vec3.from(angles), 1e-15);
      else assert.deepEqual(found[order[2].toLowerCase()], Fix128.ZERO);
    }
  }
});

test('a million steps of integrate keep the length, and the angle', () => {
  const [spin, dt] = [new Vec3(2, -3, 6), Fix128.fromRatio(1, 64)];
  let q = TILTED;
  for (let step = 1; step <= 1e6; step++) {
    q = q.integrate(spin, dt);
    if (step % 1000 !== 0) continue;
    // A length within 2^-60 of 1 has a square within 2^-59.
    const square = sum(Object.values(q).map((v) => v.toRaw() ** 2n));
    assert.ok(abs(square - 2n ** 128n) <= 2n ** 69n, `${q}`);
  }
  assertNear(q, Quat.fromAxisAngle(spin, dt.mul(7e6)).mul(TILTED), 1e-12);
});

test('rotateTowards arrives exactly', () => {
  let [q, steps] = [Quat.IDENTITY, 0];
  for (; !q.equals(TILTED) && steps < 9; steps++) q = q.rotateTowards(TILTED, fix('0.3'));
  assert.equal(steps, 4);
});

test('nextRotation is uniform', () => {
  const rng = new Random(1);
  const draws = times(20_000, () => nextRotation(rng));
  const uniform = (measure) => assertUniform(draws.length, (_, i) => measure(draws[i]));
  // The angle from any one rotation has the distribution function (t - sin t) / π.
  for (const from of [Quat.IDENTITY, TILTED]) {
    uniform((q) => {
      const angle = from.angleTo(q).toNumber();
      return (angle - Math.sin(angle)) / Math.PI;
    });
  }
  for (const axis of [X, Y, Z])
    for (const name of 'xyz') uniform((q) => (q.rotate(axis)[name].toNumber() + 1) / 2);
});

test('a rotation survives JSON, bytes and structured clones, and is a key part', () => {
  assert.deepEqual(Quat.from(JSON.parse(JSON.stringify(TILTED))), TILTED);
  assert.deepEqual(Quat.from(structuredClone(TILTED)), TILTED);
  assert.deepEqual(Quat.fromBytes(TILTED.toBytes(new Uint8Array(67), 3), 3), TILTED);
  assert.equal(`${new Hasher().add(TILTED)}`, `${new Hasher().add(...Object.values(TILTED))}`);
});

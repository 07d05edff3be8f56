// Lines for the cases that the specification singles out, but that random inputs seldom reach.
import { around, giving, givingSecond, pairs, signed } from '../../harness/corners.js';
import { int, raws } from '../../harness/tokens.js';
import { MAX, MIN, ONE } from '../arithmetic/model.js';
import { HALF_PI, PI } from '../functions/model.js';
import { angleTo, fromAxisAngle, fromEuler, IDENTITY } from './model.js';

const line = (name, ...values) => `quat_${name} ${raws(...values).join(' ')}`;
const triples = (items) => pairs(items).flatMap((pair) => items.map((last) => [...pair, last]));

const NUDGES = signed([0n, 1n]);
const TILTED = fromAxisAngle([1n, 2n, 3n], ONE);

/** Vectors on a lattice tie the choices of an axis and of the greatest s. */
function* directions() {
  for (const [a, b] of pairs(triples(NUDGES))) {
    yield line('from_vectors', a, b);
    yield line('look_along', a, b);
  }
  for (const a of triples([MIN, MAX, 1n])) {
    for (const b of [a, a.map((v) => -1n - v), [MAX, MIN, MAX]]) {
      yield line('from_vectors', a, b);
      yield line('look_along', a, b);
    }
  }
  for (const t of [MIN, MAX, ...signed([0n, 1n, 2n, 3n, PI])])
    yield line('from_axis_angle', [0n, 1n, 0n], t);
}

/** Half a turn apart, where the shorter way changes sides, and steps of about the whole angle. */
function* arcs() {
  const ends = [
    ...NUDGES.map((w) => [ONE, 0n, 0n, w]),
    TILTED,
    [0n, 0n, 0n, 0n],
    [MIN, 0n, 0n, MIN],
  ];
  for (const [a, b] of pairs([IDENTITY, ...ends]))
    for (const k of [MIN, MAX, ...around([0n, ONE, angleTo(a, b)], NUDGES)])
      yield line('arc', a, b, k);
}

/** Where the series ends, and where a length is near enough to 1 to be left as it is. */
function* integration() {
  const step = (q, velocity) => `${line('integrate', q, velocity, ONE)} ${int(1)}`;
  for (const v of triples([0n, ONE / 2n - 1n, ONE / 2n, -ONE / 2n, -ONE / 2n - 1n]))
    yield step(TILTED, v);
  for (let by = -9n; by <= 9n; by++)
    for (const x of [0n, 2n ** 32n]) yield step([x, 0n, 0n, ONE + by], [0n, 0n, 0n]);
}

/** Either side of the distance from gimbal lock at which the first and last angles merge. */
function* gimbalLock() {
  // Near the lock, the shorter of P and M has the length distance / √2, and this gives 2^16 steps.
  const threshold = 92682n;
  for (const [order, middleAxis] of [1, 2, 0, 2, 0, 1].entries()) {
    for (const distance of [0n, ...around([threshold], signed([0n, 1n, 2n, 3n]))]) {
      for (const middle of signed([HALF_PI - distance])) {
        const angles = [ONE / 3n, -ONE, 2n * ONE].with(middleAxis, middle);
        yield `${line('to_euler', fromEuler(angles, order))} ${int(order)}`;
      }
    }
    for (const q of pairs(pairs(NUDGES))) yield `${line('to_euler', q)} ${int(order)}`;
  }
}

export function* corners() {
  yield* directions();
  yield* arcs();
  yield* integration();
  yield* gimbalLock();
  for (const word of [0n, 1n, 1n << 63n, -1n])
    for (const rng of [giving(word), givingSecond(word)]) yield `next_rotation ${rng}`;
}

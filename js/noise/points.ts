import { type Address, IO, WORK } from '../generated/layout.js';
import { bytesOf, kindOf, viewOf } from '../runtime/bytes.js';
import { checkInteger, checkNumber } from '../runtime/check.js';
import { wrongType, wrongValue } from '../runtime/errors.js';
import { offset, readWord, reserveWork, writeBytes } from '../runtime/memory.js';

/** The coordinates of each point in turn, as in a three.js position array. */
export type Points = Float64Array | Float32Array;

/** @internal */
export interface PointList {
  points: Points;
  bytes: Uint8Array;
  areFloats: boolean;
  dimensions: number;
  /** Bytes a point. */
  size: number;
  /** Not a whole number if the last point is cut short. */
  count: number;
}

/** @internal A longer list goes through wasm memory in pieces. */
export const PIECE_POINTS = 32768;

/** @internal Names the first coordinate that is not a finite number. */
export function wrongPoint(call: string, point: object): never {
  const [name, value] = Object.entries(point).filter((entry) => !Number.isFinite(entry[1]))[0];
  checkNumber(call, name, value);
  return wrongValue(call, name, value, 'finite');
}

/** @internal */
export function checkDimensions(call: string, dimensions: number): void {
  checkInteger(call, 'dimensions', dimensions, 2, 3);
}

/** @internal */
export function viewPoints(call: string, points: Points, dimensions: number): PointList {
  const areFloats = kindOf(points) === 'Float32Array';
  if (!areFloats && kindOf(points) !== 'Float64Array')
    wrongType(call, 'points', points, 'a Float64Array or a Float32Array');
  const bytes = viewOf(call, 'points', points);
  const size = dimensions * (areFloats ? 4 : 8);
  return { points, bytes, areFloats, dimensions, size, count: bytes.length / size };
}

/** @internal The first `length` floats of an array that a call writes to. */
export function viewFloats(
  call: string,
  name: string,
  out: Float32Array,
  length: number,
  hint?: string,
) {
  const bytes = bytesOf(call, name, out, 'Float32Array');
  if (bytes.length / 4 < length)
    wrongValue(call, `the length of ${name}`, bytes.length / 4, `at least ${length}`, hint);
  return bytes.subarray(0, 4 * length);
}

/** @internal `viewPoints`, for a list that the call reads. */
export function readPoints(call: string, points: Points, dimensions: number): PointList {
  const list = viewPoints(call, points, dimensions);
  if (list.count % 1 !== 0) {
    const length = Math.round(list.count * dimensions);
    wrongValue(call, 'the length of points', length, `a multiple of ${dimensions} dimensions`);
  }
  return list;
}

/** @internal A piece's results would overwrite what a later piece needs. */
export function checkApart(call: string, names: string, a: Uint8Array, b: Uint8Array): void {
  const start = Math.max(a.byteOffset, b.byteOffset);
  if (a.buffer === b.buffer && start < Math.min(a.byteOffset + a.length, b.byteOffset + b.length))
    throw new RangeError(`${call}: ${names} must not overlap`);
}

interface PointChecker {
  check_points(at: Address, floats: boolean, count: number, axes: number, io: Address): number;
}

/**
 * @internal Copies each piece of the list to the work area for `run`, which gets room for four
 * floats a point at `results`. If the core refuses a point, it must write nothing and give false.
 */
export function eachPieceOfPoints(
  call: string,
  core: PointChecker,
  { points, bytes, areFloats, dimensions, size, count }: PointList,
  run: (first: number, count: number, results: Address) => boolean,
): void {
  const room = Math.min(count, PIECE_POINTS);
  reserveWork((size + 16) * room);
  const pass = (action: typeof run) => {
    for (let first = 0; first < count; first += room) {
      const length = Math.min(room, count - first);
      writeBytes(WORK, bytes.subarray(size * first, size * (first + length)));
      if (action(first, length, offset(WORK, size * room))) continue;
      const index = first + readWord(IO);
      const named = [...'xyzw'].map((a, i) => [
        `${a} of point ${index}`,
        points[dimensions * index + i],
      ]);
      wrongPoint(call, Object.fromEntries(named));
    }
  };
  if (count > room)
    pass((_, length) => !Number.isNaN(core.check_points(WORK, areFloats, length, dimensions, IO)));
  pass(run);
}

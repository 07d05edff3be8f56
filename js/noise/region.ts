// Boxes of evenly spaced samples.
import { checkInteger, checkNumber, checkOptions, checkSafeInteger } from '../runtime/check.js';
import { wrongValue } from '../runtime/errors.js';
import { readAxes } from './options.js';

/** Sample (i, j, k) is at `(x + i) * step, (y + j) * step, (z + k) * step`. With `z` or `depth` it is 3D. */
export interface NoiseRegion {
  /** The index of the first column, a safe integer; 0 by default, as are `y` and `z`. */
  x?: number;
  y?: number;
  z?: number;
  width: number;
  height: number;
  /** 1 by default. */
  depth?: number;
  /** Units between samples, for all axes or for each: 1e-100 to 1e100, and 1 by default. */
  step?: number | readonly [x: number, y: number, z?: number] | readonly number[];
}

type Triple = [x: number, y: number, z: number];

/** @internal A region that has been checked. */
export interface Box {
  solid: boolean;
  first: Triple;
  sizes: Triple;
  steps: Triple;
  count: number;
}

/** @internal */
export function readRegion(call: string, region: NoiseRegion): Box {
  checkOptions(call, region, ['x', 'y', 'z', 'width', 'height', 'depth', 'step']);
  const { x = 0, y = 0, z: givenZ, width, height, depth: givenDepth, step = 1 } = region;
  const [z = 0, depth = 1] = [givenZ, givenDepth];
  checkAxis(call, 'x', x, 'width', width);
  checkAxis(call, 'y', y, 'height', height);
  checkAxis(call, 'z', z, 'depth', depth);

  const checkStep = (name: string, value: unknown): number => {
    checkNumber(call, name, value);
    return value >= 1e-100 && value <= 1e100
      ? value
      : wrongValue(call, name, value, 'from 1e-100 to 1e100');
  };
  const [stepX, stepY, stepZ = 1] =
    Array.isArray(step) || ArrayBuffer.isView(step)
      ? readAxes(call, 'step', step, checkStep)
      : Array<number>(3).fill(checkStep('step', step));
  return {
    solid: givenZ !== undefined || givenDepth !== undefined,
    first: [x, y, z],
    sizes: [width, height, depth],
    steps: [stepX, stepY, stepZ],
    count: width * height * depth,
  };
}

function checkAxis(call: string, name: string, first: number, sizeName: string, size: number) {
  checkSafeInteger(call, name, first);
  checkInteger(call, sizeName, size, 0, 0xffffffff);
  if (size > 0) checkSafeInteger(call, `${name} + ${sizeName} - 1`, first + (size - 1));
}

/**
 * @internal Cuts the box into pieces of at most `room` samples: whole planes, or else whole rows,
 * or else parts of a row. Each piece holds the box's samples from `start` up to `end`.
 */
export function eachPiece(
  { first: [x, y, z], sizes: [width, height, depth], count }: Box,
  room: number,
  fill: (first: Triple, sizes: Triple, start: number, end: number) => void,
): void {
  for (let start = 0; start < count; ) {
    const i = start % width;
    const j = Math.floor(start / width) % height;
    const k = Math.floor(start / width / height);
    const w = Math.min(width - i, room);
    const h = w < width ? 1 : Math.min(height - j, Math.floor(room / w));
    const d = w < width || h < height ? 1 : Math.min(depth - k, Math.floor(room / w / h));
    const end = start + w * h * d;
    fill([x + i, y + j, z + k], [w, h, d], start, end);
    start = end;
  }
}

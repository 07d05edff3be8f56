import {
  MAX_OCTAVES,
  NoiseCellular,
  NoiseFractal,
  NoiseKind,
  Status,
} from '../generated/constants.js';
import { type Address, IO, SCRATCH, WORK } from '../generated/layout.js';
import { core } from '../generated/noise.js';
import { hashSeed, type Seed } from '../random/key-parts.js';
import { bytesOf } from '../runtime/bytes.js';
import {
  checkInteger,
  checkNumber,
  checkOptions,
  checkSafeInteger,
  lengthOf,
} from '../runtime/check.js';
import { inspect, tagClass, wrongThis } from '../runtime/classes.js';
import { wrongType, wrongValue } from '../runtime/errors.js';
import { readBytes, readDouble, readWord, reserveWork } from '../runtime/memory.js';
import { ResidentStruct } from '../runtime/resident-struct.js';

export interface NoiseOptions {
  /** A key part or an array of them, such as `[world, 'rain']`. */
  seed: Seed;
  /** Simplex by default, or Perlin if there is a period. */
  kind?: 'simplex' | 'perlin' | 'value' | 'cellular';
  /** Cells a unit; 1/32 by default. That of every octave must be from 1e-12 to 1e12. */
  frequency?: number;
  /** From 1, the default, to 32. */
  octaves?: number;
  /** Each octave's frequency over that of the one before: 1 to 16, and 2 by default. */
  lacunarity?: number;
  /** Each octave's amplitude over that of the one before: 0 to 16, and 0.5 by default. */
  gain?: number;
  /** `'fbm'`, the default, adds the octaves; `'ridged'` first folds each into sharp crests. */
  fractal?: 'fbm' | 'ridged';
  /**
   * What the cellular kind gives: the distance to the nearest point (the default), the distance to
   * the cell's edge, or one value a cell. A distance of 0 gives -1. Other kinds ignore it.
   */
  cellular?: 'distance' | 'edge' | 'cell';
  /** Repeats after this many units along x, y and perhaps z: whole numbers, 1 to 2^32 - 1. Not for simplex. */
  period?: readonly [x: number, y: number, z?: number] | readonly number[];
  /** How far the domain warp may push a point along each axis: 0, the default, to 1e12 units. */
  warp?: number;
}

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
  /** Units between samples: 1e-100 to 1e100, and 1 by default. */
  step?: number;
}

const KINDS = {
  simplex: NoiseKind.SIMPLEX,
  perlin: NoiseKind.PERLIN,
  value: NoiseKind.VALUE,
  cellular: NoiseKind.CELLULAR,
};
const FRACTALS = { fbm: NoiseFractal.FBM, ridged: NoiseFractal.RIDGED };
const CELLULAR_FORMS = {
  distance: NoiseCellular.DISTANCE,
  edge: NoiseCellular.EDGE,
  cell: NoiseCellular.CELL,
};

/** More than the scratch area holds, as a fill shares the work on each column among up to 64 rows. */
const PIECE_SAMPLES = 65536;

let handleOf: (noise: Noise) => Address;

/** Coherent noise in 2D and 3D, with the same values in every engine and in C. It never changes. */
export class Noise {
  readonly #struct: ResidentStruct;
  readonly #settings: object;

  static {
    handleOf = (noise) => (#struct in noise ? noise.#struct.handle() : wrongThis('Noise'));
  }

  constructor(options: NoiseOptions) {
    const call = 'new Noise';
    checkOptions(call, options, [
      'seed',
      'kind',
      'frequency',
      'octaves',
      'lacunarity',
      'gain',
      'fractal',
      'cellular',
      'period',
      'warp',
    ]);
    const {
      seed,
      period,
      kind = period ? 'perlin' : 'simplex',
      frequency = 1 / 32,
      octaves = 1,
      lacunarity = 2,
      gain = 0.5,
      fractal = 'fbm',
      cellular = 'distance',
      warp = 0,
    } = options;
    const numbers = { frequency, octaves, lacunarity, gain, warp };
    for (const [name, value] of Object.entries(numbers)) checkNumber(call, name, value);
    checkInteger(call, 'octaves', octaves, 1, MAX_OCTAVES);
    const periods = period === undefined ? [] : readPeriod(period);
    const hash = hashSeed(call, seed);
    const status = core.noise_new(
      SCRATCH,
      IO,
      hash.low,
      hash.high,
      choice('kind', kind, KINDS),
      choice('fractal', fractal, FRACTALS),
      choice('cellular', cellular, CELLULAR_FORMS),
      octaves,
      frequency,
      lacunarity,
      gain,
      warp,
      periods[0] ?? 0,
      periods[1] ?? 0,
      periods[2] ?? 0,
    );
    switch (status) {
      case Status.FREQUENCY:
        throw wrongValue(call, 'frequency', frequency, 'from 1e-12 to 1e12 in every octave');
      case Status.LACUNARITY:
        throw wrongValue(call, 'lacunarity', lacunarity, 'from 1 to 16');
      case Status.GAIN:
        throw wrongValue(call, 'gain', gain, 'from 0 to 16');
      case Status.WARP:
        throw wrongValue(call, 'warp', warp, 'from 0 to 1e12');
      case Status.PERIOD:
        throw wrongValue(call, 'period', Math.max(...periods), 'under 2^32 cells in every octave');
      case Status.SIMPLEX_PERIOD:
        throw wrongValue(call, 'kind', kind, 'perlin, value or cellular', 'Simplex cannot tile');
    }
    this.#struct = new ResidentStruct(SCRATCH, readWord(IO));
    this.#settings = { kind, ...numbers, fractal, cellular, period: period && periods };
  }

  /** The value at any finite point: a multiple of 2^-24 in [-1, 1]. 2D is not a slice of 3D. */
  at(x: number, y: number, z?: number): number {
    let status = Status.NOT_FINITE;
    if (typeof x === 'number' && typeof y === 'number') {
      if (z === undefined) status = core.noise_at(handleOf(this), x, y, IO);
      else if (typeof z === 'number') status = core.noise_at_3d(handleOf(this), x, y, z, IO);
    }
    return status === Status.OK ? readDouble(IO) : wrongPoint({ x, y, z });
  }

  /** Writes `at` of each sample to the start of `out`, x running fastest and then y. Returns `out`. */
  fill<T extends Float32Array>(out: T, region: NoiseRegion): T {
    const call = 'Noise.fill';
    checkOptions(call, region, ['x', 'y', 'z', 'width', 'height', 'depth', 'step']);
    const { x = 0, y = 0, z: givenZ, width, height, depth: givenDepth, step = 1 } = region;
    const solid = givenZ !== undefined || givenDepth !== undefined;
    const [z = 0, depth = 1] = [givenZ, givenDepth];
    checkAxis('x', x, 'width', width);
    checkAxis('y', y, 'height', height);
    checkAxis('z', z, 'depth', depth);
    checkNumber(call, 'step', step);
    const bytes = bytesOf(call, 'out', out, 'Float32Array');
    const count = width * height * depth;
    if (bytes.length / 4 < count)
      wrongValue(call, 'the length of out', bytes.length / 4, `at least ${count}`);
    if (core.noise_fill(handleOf(this), WORK, false, 0, 0, 0, 0, 0, 0, step) !== Status.OK)
      wrongValue(call, 'step', step, 'from 1e-100 to 1e100');

    // Each piece is as many whole planes, or else whole rows, or else samples as the area holds.
    const room = Math.min(count, PIECE_SAMPLES);
    reserveWork(4 * room);
    for (let done = 0; done < count; ) {
      const i = done % width;
      const j = Math.floor(done / width) % height;
      const k = Math.floor(done / width / height);
      const w = Math.min(width - i, room);
      const h = w < width ? 1 : Math.min(height - j, Math.floor(room / w));
      const d = w < width || h < height ? 1 : Math.min(depth - k, Math.floor(room / w / h));
      core.noise_fill(handleOf(this), WORK, solid, x + i, y + j, z + k, w, h, d, step);
      const start = 4 * done;
      done += w * h * d;
      readBytes(WORK, bytes.subarray(start, 4 * done));
    }
    return out;
  }

  /** @internal */
  [inspect](): string {
    return `Noise(${JSON.stringify(this.#settings)})`;
  }
}

tagClass(Noise, 'Noise');

function choice<Choice>(name: string, value: string, choices: Record<string, Choice>): Choice {
  const names = Object.keys(choices);
  if (names.includes(value)) return choices[value];
  const fail = typeof value === 'string' ? wrongValue : wrongType;
  return fail('new Noise', name, value, `one of ${names.join(', ')}`);
}

function readPeriod(period: ArrayLike<number | undefined>): number[] {
  const length = lengthOf('new Noise', 'period', period);
  if (length < 2 || length > 3) wrongValue('new Noise', 'the length of period', length, '2 or 3');
  const [x, y, z] = period as unknown[];
  return (z === undefined ? [x, y] : [x, y, z]).map((units, axis) => {
    checkInteger('new Noise', `period[${axis}]`, units, 1, 0xffffffff);
    return units;
  });
}

function wrongPoint(point: object): never {
  const [name, value] = Object.entries(point).filter((entry) => !Number.isFinite(entry[1]))[0];
  checkNumber('Noise.at', name, value);
  return wrongValue('Noise.at', name, value, 'finite');
}

function checkAxis(name: string, first: number, sizeName: string, size: number): void {
  checkSafeInteger('Noise.fill', name, first);
  checkInteger('Noise.fill', sizeName, size, 0, 0xffffffff);
  if (size > 0) checkSafeInteger('Noise.fill', `${name} + ${sizeName} - 1`, first + (size - 1));
}

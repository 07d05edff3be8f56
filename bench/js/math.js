// samebits/math beside the engine's own Math, on the arguments of bench/native/math.c.
import { Random } from 'samebits';
import * as withoutWasm from 'samebits/js/math';
import * as math from 'samebits/math';
import { compare, timeAlone } from './harness.js';

const SIZE = 4096;
const random = new Random(1);

/** @param {number} least @param {number} most */
const between = (least, most) =>
  Float64Array.from({ length: SIZE }, () => least + (most - least) * random.nextFloat());

const [wide, otherWide] = [between(-10, 10), between(-10, 10)];
const [positive, unit, aboveOne] = [between(0, 100), between(-1, 1), between(1, 100)];

/** @type {Record<string, Float64Array[]>} */
const ARGUMENTS = {
  sin: [wide],
  cos: [wide],
  exp: [wide],
  log: [positive],
  pow: [positive, wide],
  atan2: [wide, otherWide],
  tan: [wide],
  asin: [unit],
  acos: [unit],
  atan: [wide],
  sinh: [wide],
  cosh: [wide],
  tanh: [wide],
  asinh: [wide],
  acosh: [aboveOne],
  atanh: [unit],
  expm1: [wide],
  log1p: [positive],
  log2: [positive],
  log10: [positive],
  cbrt: [positive],
  hypot: [wide, otherWide],
};

/**
 * Each side is compiled from text of its own. One shared loop would call many functions, and no
 * engine would inline them as it does in a game.
 * @param {string} callee `Math.sin`, or `sin` for ours
 * @param {string} name
 */
function side(callee, name) {
  const columns = ARGUMENTS[name].map((_, i) => `column${i}`);
  const source = `return (count) => {
    let sum = 0;
    for (let i = 0; i < count; i++)
      sum += ${callee}(${columns.map((column) => `${column}[i & ${SIZE - 1}]`)});
    return sum;
  }`;
  const run = new Function(name, ...columns, source)(Reflect.get(math, name), ...ARGUMENTS[name]);
  return { name: `\`${callee}\``, run };
}

for (const name of Object.keys(ARGUMENTS)) compare(side(name, name), side(`Math.${name}`, name));

// The estimate cannot settle this input, and no function has a longer precise path.
const SLOWEST = 0.7071067811808718;

for (const [entry, { acos }] of Object.entries({ math, 'js/math': withoutWasm })) {
  timeAlone({
    name: `\`acos\` of \`samebits/${entry}\`, on the slowest known input`,
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += acos(SLOWEST);
      return sum;
    },
  });
}

// The ziggurat of the normal sampler: 256 layers of equal area under f(x) = exp(-x^2 / 2).
import { Decimal } from 'decimal.js';
import { writeTable } from './write.js';

Decimal.set({ precision: 45 });

const LAYERS = 256;

/** @param {Decimal} x */
const density = (x) => x.pow(2).div(-2).exp();

/**
 * The area under f beyond r, by Laplace's continued fraction.
 * @param {Decimal} r
 */
function tailArea(r) {
  let denominator = r;
  for (let k = 400; k > 0; k--) denominator = r.add(Decimal.div(k, denominator));
  return density(r).div(denominator);
}

/**
 * The layers' widths if the tail starts at r, and by how much the last layer overshoots the peak.
 * @param {Decimal} r
 */
function stack(r) {
  let height = density(r);
  const area = r.mul(height).add(tailArea(r));
  const widths = [area.div(height), r];
  for (let i = 1; i < LAYERS - 1; i++) {
    height = height.add(area.div(widths[i]));
    widths.push(height.ln().mul(-2).sqrt());
  }
  return { widths, excess: height.add(area.div(widths[LAYERS - 1])).sub(1) };
}

// The secant method finds the r that leaves no excess.
let [before, r] = [new Decimal('3.6541'), new Decimal('3.6542')];
let excessBefore = stack(before).excess;
while (r.sub(before).abs().gt('1e-32')) {
  const { excess } = stack(r);
  const step = excess.mul(r.sub(before)).div(excess.sub(excessBefore));
  [before, excessBefore, r] = [r, excess, r.sub(step)];
}

const widths = [...stack(r).widths.map((width) => width.mul(2 ** 30).toFixed(0)), 0];

writeTable(
  'src/random/samplers/ziggurat_table.h',
  `#include <stdint.h>

// The layers' widths from the base up, and 0 for the peak, as the nearest Q2.30.
static const uint32_t ZIGGURAT_WIDTHS[${LAYERS + 1}] = {${widths.join(', ')}};
`,
);

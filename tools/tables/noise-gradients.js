// The noise's gradients: sixteen directions in 2D and sixteen in 3D, as each lattice sees
// them. No entry is near enough to a tie for the last bits of Math.cos to matter.
import { writeTable } from './write.js';

const TURN = 2 * Math.PI;

/** Evenly spaced, and none along an axis. */
const circle = Array.from({ length: 16 }, (_, i) => {
  const angle = (TURN * (i + 0.5)) / 16;
  return [Math.cos(angle), Math.sin(angle)];
});

/** Four squares, each turned 45 degrees from the last. The mean of z^2 is 1/3, as on a sphere. */
const HEIGHTS = [11, 3, -3, -11].map((z) => z / Math.sqrt(195));
const sphere = HEIGHTS.flatMap((z, ring) =>
  [0, 1, 2, 3].map((i) => {
    const angle = (TURN * (4 * i + 2 * ring + 1)) / 16;
    const radius = Math.sqrt(1 - z * z);
    return [radius * Math.cos(angle), radius * Math.sin(angle), z];
  }),
);

// The edges of each lattice's cell, in space.
const SQUARE = [
  [1, 0],
  [0, 1],
];
const CUBE = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
const TRIANGLE = [
  [1, 0],
  [-0.5, Math.sqrt(0.75)],
];
const TETRAHEDRON = CUBE.map((edge) => edge.map((x) => x - 1 / 6));

/**
 * One row an edge: its dot product with each direction.
 * @param {number[][]} edges
 * @param {number[][]} directions
 * @param {number} length
 */
function rowsOf(edges, directions, length) {
  return edges.map((edge) =>
    directions.map((direction) =>
      Math.round(length * direction.reduce((sum, x, axis) => sum + x * (edge[axis] ?? 0), 0)),
    ),
  );
}

/** @param {string} name @param {number[][]} rows */
function table(name, rows) {
  const lines = rows.map((row) => `    {${row.join(', ')}},\n`).join('');
  return `static const int8_t ${name}[${rows.length}][16] = {\n${lines}};\n`;
}

// The lengths bring each kind's greatest value near 1.
const tables = [
  table('SIMPLEX_2D', rowsOf(TRIANGLE, circle, 127)),
  table('SIMPLEX_3D', rowsOf(TETRAHEDRON, sphere, 141)),
  '// Two rows for 2D, and then three for 3D.',
  table('PERLIN', [...rowsOf(SQUARE, circle, 22.8), ...rowsOf(CUBE, sphere, 23.3)]),
];

writeTable(
  'src/noise/gradients.h',
  `#ifndef SB_NOISE_GRADIENTS_H
#define SB_NOISE_GRADIENTS_H

#include <stdint.h>

${tables.join('\n')}
#endif
`,
);

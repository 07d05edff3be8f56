// samebits/math/install: puts the functions of samebits/math on the global Math.
import * as functions from './index.js';

const replacements = Object.entries(functions);

// A module loads at its first call. If one cannot, this import throws with Math still untouched.
for (const [, replacement] of replacements) replacement(1, 1);

for (const [name, value] of replacements) {
  // A minifier renames functions, and rest parameters do not count toward a length.
  Object.defineProperty(value, 'name', { value: name });
  if (name === 'hypot') Object.defineProperty(value, 'length', { value: 2 });
  Object.defineProperty(Math, name, { value }); // which keeps the property's flags
}

// What `samebits/js` costs beside the wasm build.
import * as wasm from 'samebits';
import * as plain from 'samebits/js';
import * as plainMath from 'samebits/js/math';
import * as wasmMath from 'samebits/math';
import { cost } from './harness.js';
import { loops } from './without-wasm/loops.js';

/** @type {{ loops: typeof loops }} A second copy, so that each loop is compiled for one build. */
const copy = await import(new URL('without-wasm/loops.js?copy', import.meta.url).href);

const peers = loops(wasm, wasmMath);
for (const [i, side] of copy.loops(plain, plainMath).entries()) {
  cost(side, { ...peers[i], name: 'the same in wasm' }, { items: side.items, seconds: 1 });
}

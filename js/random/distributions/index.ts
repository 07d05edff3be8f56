export { nextBigInt } from './big-int.js';
export { fillBytes, nextUuid } from './bytes.js';
export * from './numbers.js';
export { sampleWeighted } from './sample-weighted.js';

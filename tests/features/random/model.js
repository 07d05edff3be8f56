// The specification has one kind of generator object, so a Random follows the other models.
import { int } from '../../harness/tokens.js';
import * as draws from '../draws/model.js';
import * as fills from '../fills/model.js';
import * as generators from '../generators/model.js';
import * as keys from '../keys/model.js';
import * as samplers from '../samplers/model.js';
import * as savedForms from '../saved-forms/model.js';
import { borrow } from './workload.js';

const models = [draws, fills, generators, keys, samplers, savedForms];

export const operations = {
  ...borrow(Object.assign({}, ...models.map((model) => model.operations))),
  'Random.copies'(take) {
    const [a, b] = [take.rng(), take.rng()];
    return [a, int(`${a}` === `${b}`), b, int(1)];
  },
};

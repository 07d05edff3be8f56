// Runs lines on the features' models, which are written from docs/spec.md alone. To keep them a
// second opinion, settle a disagreement with the library by reading the specification, never by
// copying from the source.
import * as generators from '../features/generators/model.js';
import { attempt } from './conventions.js';
import { importEach } from './features.js';
import { times } from './series.js';
import { Inputs } from './tokens.js';

export const operations = Object.assign(
  {},
  ...Object.values(await importEach('model.js')).map((model) => model.operations),
);

class ModelInputs extends Inputs {
  constructor(tokens, live) {
    super(tokens);
    this.live = live;
  }
  /** `@n` is a live generator. Any other token is a saved one, whose state ends the outputs. */
  rng() {
    const token = this.token();
    if (token[0] === '@') return this.live[token];
    this.saved = generators.parse(token);
    return this.saved;
  }
  raws(count = this.tokens.length - this.next) {
    return times(count, () => this.raw());
  }
  doubles(count) {
    return times(count, () => this.double());
  }
}

/** The outputs that the specification gives for each line. */
export function runModel(lines) {
  const live = {};
  return lines.map((line) => {
    const [name, ...tokens] = line.split(' ');
    if (!(name in operations)) throw new Error(`the model has no operation ${name}`);
    const take = new ModelInputs(tokens, live);
    const outputs = attempt(() => operations[name](take));
    return [outputs ?? [], take.saved ?? []].flat(Number.POSITIVE_INFINITY).join(' ');
  });
}

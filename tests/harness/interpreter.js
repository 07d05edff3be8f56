// Runs lines through the JS wrapper, as tests/driver/ does through C. It runs in any engine.
import { families } from './features.js';
import { double, Inputs, int, raw } from './tokens.js';

/** A function from a line to its outputs, for the given copy of the library. */
export function interpreter(samebits) {
  const { Fix128, Rng, Vec2, Vec3 } = samebits;
  const operations = Object.assign(
    {},
    ...Object.values(families).map((family) => family.operations(samebits)),
  );
  const live = [];

  class LibraryInputs extends Inputs {
    fix() {
      return Fix128.fromRaw(this.raw());
    }
    /** `@n` is live generator n. Any other token is a saved one, whose state ends the outputs. */
    rng() {
      const token = this.token();
      if (token[0] === '@') return live[token.slice(1)];
      this.saved = Rng.parse(token);
      return this.saved;
    }
    /** A function that replaces the live generator that the next token names. */
    register() {
      const index = this.token().slice(1);
      return (rng) => {
        live[index] = rng;
      };
    }
  }

  /** A result's tokens. A number is a double, so operations give integers as bigints or tokens. */
  function tokens(value) {
    if (Array.isArray(value)) return value.flatMap(tokens);
    if (value instanceof Vec2 || value instanceof Vec3) return tokens(Object.values(value));
    if (value instanceof Fix128) return [raw(value.toRaw())];
    if (typeof value === 'number') return [double(value)];
    if (typeof value === 'bigint' || typeof value === 'boolean') return [int(value)];
    return value === undefined ? [] : [String(value)];
  }

  return (line) => {
    const [name, ...rest] = line.split(' ');
    const inputs = new LibraryInputs(rest);
    if (!(name in operations)) throw new Error(`unknown operation: ${line}`);
    let result;
    try {
      result = operations[name](inputs);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      result = 'refused';
    }
    return tokens([result, inputs.saved]).join(' ');
  };
}

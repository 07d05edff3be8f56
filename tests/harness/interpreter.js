// Runs lines through the JS wrapper, as driver.c does through C. It runs in any engine.
import { double, Inputs, int, raw } from './tokens.js';

/** A result's tokens. A number is a double, so operations give integers as bigints or tokens. */
function tokensOf(value) {
  if (value === undefined) return [];
  if (typeof value === 'string') return [value];
  if (typeof value === 'number') return [double(value)];
  if (typeof value === 'bigint' || typeof value === 'boolean') return [int(value)];
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return [...value].flatMap(tokensOf);
  if (Object.getPrototypeOf(value) === Object.prototype) return tokensOf(Object.values(value));
  if ('toRaw' in value) return [raw(value.toRaw())];
  if ('x' in value) return tokensOf([value.x, value.y, value.z, value.w]);
  return [String(value)];
}

/**
 * A function from a line to its outputs. `library` has a copy of the package's exports, and those
 * of its math entry as `math`. `workloads` are the features' workload.js modules.
 */
export function interpreter(library, workloads) {
  const { Fix128, Quat, Random, Rng, Vec2, Vec3 } = library;
  const operations = new Map();
  for (const workload of workloads) {
    for (const [name, operation] of Object.entries(workload.operations(library))) {
      if (operations.has(name)) throw new Error(`two features have an operation ${name}`);
      operations.set(name, operation);
    }
  }
  const live = [];

  class LibraryInputs extends Inputs {
    Generator = Rng;
    fix() {
      return Fix128.fromRaw(this.raw());
    }
    vec2() {
      return new Vec2(this.fix(), this.fix());
    }
    vec3() {
      return new Vec3(this.fix(), this.fix(), this.fix());
    }
    quat() {
      return new Quat(this.fix(), this.fix(), this.fix(), this.fix());
    }
    /** `@n` is live generator n. Any other token is a saved one, whose state ends the outputs. */
    rng(Generator = this.Generator) {
      const token = this.token();
      if (token[0] === '@') return live[token.slice(1)];
      this.saved = Generator.parse(token);
      return this.saved;
    }
    random() {
      return this.rng(Random);
    }
    /** A function that replaces the live generator that the next token names. */
    register() {
      const index = this.token().slice(1);
      return (rng) => {
        live[index] = rng;
      };
    }
  }

  return (line) => {
    const [name, ...rest] = line.split(' ');
    const inputs = new LibraryInputs(rest);
    if (!operations.has(name)) throw new Error(`unknown operation: ${line}`);
    let result;
    try {
      result = operations.get(name)(inputs);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      result = 'refused';
    }
    return tokensOf([result, inputs.saved]).join(' ');
  };
}

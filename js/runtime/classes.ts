// What the classes with private state share, to get on with consoles and state stores.

/** The key under which Node, Deno and Bun look for a readable form in `console.log`. */
export const inspect: unique symbol = Symbol.for('nodejs.util.inspect.custom');

/**
 * Gives a class a `Symbol.toStringTag`, by which Vue knows not to wrap its objects in proxies. It is
 * not a getter, or lodash's deep copy would quietly share such an object.
 */
export function tagClass(type: { prototype: object }, value: string): void {
  (type.prototype as Record<symbol, string>)[Symbol.toStringTag] = value;
}

export const NOT_THE_OBJECT =
  "A proxy or a deep copy has no state. Keep the object itself, as with Valtio's ref()";

/** For a method that was called on a proxy or a copy, which private fields do not reach. */
export function wrongThis(type: string): never {
  throw new TypeError(`${type}: ${NOT_THE_OBJECT}`);
}

/**
 * The key of a static method through which the rest of a class's file reaches its private fields.
 * A static block would do, but React Native's compiler refuses those.
 */
export const privateAccess: unique symbol = Symbol();

// Prints every global, and every member of a global or of its prototype, that the package changes.
const isObject = (value) => Object(value) === value;

function snapshot() {
  const found = new Map();
  for (const name of Reflect.ownKeys(globalThis)) {
    const value = globalThis[name];
    found.set(String(name), value);
    if (!isObject(value) || value === globalThis) continue;
    for (const [path, owner] of [
      [String(name), value],
      [`${String(name)}.prototype`, Object(value.prototype)],
    ]) {
      for (const key of Reflect.ownKeys(owner)) {
        const { value, get } = Object.getOwnPropertyDescriptor(owner, key);
        found.set(`${path}.${String(key)}`, get ?? value);
      }
    }
  }
  return found;
}

snapshot(); // Node defines some globals when they are first read.
const before = snapshot();
(await import('./sample.js')).sample();
const after = snapshot();
const paths = new Set([...before.keys(), ...after.keys()]);
const changed = [...paths].filter((path) => !Object.is(before.get(path), after.get(path)));
console.log(JSON.stringify(changed));

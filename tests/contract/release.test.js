// Programs and saved values from release 0.1.0 still work. That release wrote the data in its
// folder, and none of it is ever rewritten.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deserialize } from 'node:v8';
import { library, runC } from '../harness/run.js';
import { text as textToken } from '../harness/tokens.js';
import { namesOf } from './coverage/members.js';

const FOLDER = 'tests/contract/release-0.1.0';
const read = (name) => readFileSync(`${FOLDER}/${name}`, 'utf8');
const output = (command, ...args) =>
  execFileSync(command, args, { encoding: 'utf8', env: { ...process.env, FORCE_COLOR: '0' } });
const compile = (...args) => output('cc', '-std=c11', '-Wall', '-Werror', '-Isrc/include', ...args);

test('its JS names are all still there', () => {
  const names = new Set(namesOf(library));
  assert.deepEqual(
    read('names.txt')
      .trim()
      .split('\n')
      .filter((name) => !names.has(name)),
    [],
  );
});

test('its JS program prints what it did', () => {
  assert.equal(output(process.execPath, `${FOLDER}/program.js`), read('program.txt'));
});

test('its JS program passes the type checker', () => {
  const options = '--ignoreConfig --noEmit --strict --checkJs --target es2022 --module nodenext';
  output('node_modules/.bin/tsc', ...options.split(' '), `${FOLDER}/program.js`);
});

test('its C constants, layouts and signatures are as they were', () => {
  compile('-fsyntax-only', `${FOLDER}/interface.c`);
});

test('its C program prints what it did', () => {
  compile(`${FOLDER}/program.c`, 'build/libsamebits.a', '-o', 'build/release-program');
  assert.equal(output('build/release-program'), read('program.txt').match(/(.*\n){4}/)[0]);
});

const SAVED = JSON.parse(read('saved.json'));

for (const [i, { type, text, json, bytes, clone }] of SAVED.entries()) {
  test(`its saved ${type} (${i + 1}) loads from every form, and is saved the same`, () => {
    const Type = library[type];
    const packet = Uint8Array.from(Buffer.from(bytes, 'hex'));
    const [isArray, parsed] = [type === 'Fix128Array', JSON.parse(json)];
    const loaded = [
      isArray ? new Type(packet.buffer) : Type.fromBytes(packet),
      typeof parsed === 'string' ? Type.parse(parsed) : Type.from(parsed),
    ];
    const cloned = clone && deserialize(Buffer.from(clone, 'hex'));
    if (cloned) loaded.push(Type.from(cloned));
    for (const value of loaded) {
      assert.equal(JSON.stringify(value), json);
      assert.deepEqual(isArray ? new Uint8Array(value.buffer) : value.toBytes(), packet);
      if (text) assert.equal(String(value), text);
      if (cloned) assert.deepEqual(structuredClone(value), cloned);
    }
  });
}

test('its saved numbers and generators load in C, and are saved the same', () => {
  for (const { text, bytes } of SAVED.filter(({ type }) => type === 'Fix128')) {
    const [value, parsed] = runC([`from_bytes ${bytes}`, `parse ${text}`]);
    assert.equal(parsed, value);
    assert.deepEqual(runC([`format ${value}`, `to_bytes ${value}`]), [text, bytes]);
  }
  for (const { text, bytes } of SAVED.filter(({ type }) => type === 'Rng')) {
    const lines = [
      `rng_from_bytes ${bytes}`,
      `rng_parse_hex ${textToken(text)}`,
      `rng_to_bytes ${text}`,
    ];
    assert.deepEqual(runC(lines), [text, text, `${bytes} ${text}`]);
  }
});

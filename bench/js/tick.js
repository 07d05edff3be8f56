// One tick of examples/tumble: 500 spinning balls, with about 1,100 contacts among them. Every
// tick starts from the same snapshot, as after a rollback.
import { cost, readBytes } from './harness.js';
import * as onDoubles from './tick/doubles.js';
import * as onFix128 from './tick/fix128.js';
import { loadRules } from './tick/wasm.js';

const TICKS_TO_SETTLE = 500;

const inC = await loadRules(await readBytes('build/tumble/rules.wasm'));
for (let i = 0; i < TICKS_TO_SETTLE; i++) inC.tick();
const snapshot = inC.world.slice();
const fixed = onFix128.read(snapshot);
const doubles = onDoubles.read(snapshot);

const peer = {
  name: 'the same on doubles',
  /** @param {number} count */
  run(count) {
    let world;
    for (let i = 0; i < count; i++) world = onDoubles.tick(doubles);
    return world;
  },
};

cost(
  {
    name: 'a tick in TypeScript',
    run(count) {
      let world;
      for (let i = 0; i < count; i++) world = onFix128.tick(fixed);
      return world;
    },
  },
  peer,
  { seconds: 3 },
);

cost(
  {
    name: 'a tick in C, as wasm',
    run(count) {
      let contacts = 0;
      for (let i = 0; i < count; i++) {
        inC.world.set(snapshot);
        contacts += inC.tick();
      }
      return contacts;
    },
  },
  peer,
  { seconds: 2 },
);

// A program that imports the package, with a dependency that requires it.
import assert from 'node:assert/strict';
import * as imported from 'samebits';
import required from './required.cjs';
import { sample } from './sample.js';

for (const [name, value] of Object.entries(imported)) assert.equal(required[name], value, name);
console.log(sample());

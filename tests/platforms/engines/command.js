// Prints the report in Node, Bun or Deno. The arguments are the known-answers files.
import { readFileSync } from 'node:fs';
import { argv } from 'node:process';
import * as samebits from 'samebits';
import { report } from './report.js';

const texts = argv.slice(2).map((path) => readFileSync(path, 'utf8'));
console.log(JSON.stringify(report(samebits, texts)));

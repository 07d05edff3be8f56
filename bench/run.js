// Runs each benchmark program alone, and prints one Markdown table. Arguments choose programs by name.
// With RUNS in the environment each program runs that often, and each row is its median run's.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { parse } from 'node:path';

const wanted = process.argv.slice(2);
const RUNS = Number(process.env.RUNS ?? 1);

/** @param {string} folder */
function programs(folder) {
  const names = readdirSync(`bench/${folder}`).map((file) => parse(file).name);
  return names.filter(
    (name) =>
      name !== 'harness' &&
      (wanted.length === 0 || wanted.some((part) => `${folder}/${name}`.includes(part))),
  );
}

/** @param {number} value */
const round = (value) => String(Number(value.toPrecision(3)));

/** A row is: ours, its ns, the peer, its ns, the target ratio or 0. @param {string} line */
function readRow(line) {
  const [ours, ourTime, peer, peerTime, target] = line.split('\t');
  const cells = [ours, round(Number(ourTime)), peer, round(Number(peerTime))];
  return { cells, ratio: Number(peerTime) / Number(ourTime), target: Number(target) };
}

/** @param {string[]} lines The same row from each run. */
function tabulate(lines) {
  const rows = lines.map(readRow).sort((a, b) => a.ratio - b.ratio);
  const { cells, ratio, target } = rows[RUNS >> 1];
  const range = RUNS > 1 ? ` (${round(rows[0].ratio)}–${round(rows[RUNS - 1].ratio)})` : '';
  const verdict = target === 0 ? '' : `${target}${ratio < target ? ', **missed**' : ''}`;
  console.log(`| ${[...cells, round(ratio) + range, verdict].join(' | ')} |`);
}

/** @type {string[]} Any line that is not a row. */
const notes = [];
console.log(
  `${cpus()[0].model}, Node ${process.version}. The ratio is the peer's time over ours.\n`,
);
console.log('| ours | ns | peer | ns | ratio | target |\n| --- | ---: | --- | ---: | ---: | --- |');
for (const [command, ...args] of [
  ...programs('js').map((name) => [process.execPath, `bench/js/${name}.js`]),
  ...programs('native').map((name) => [`build/bench/native/${name}`]),
]) {
  const runs = Array.from({ length: RUNS }, () =>
    execFileSync(command, args, { encoding: 'utf8' }).trimEnd().split('\n'),
  );
  for (const [index, line] of runs[0].entries()) {
    const lines = runs.map((run) => run[index]);
    if (line.includes('\t')) tabulate(lines);
    else notes.push(lines.sort(new Intl.Collator('en', { numeric: true }).compare)[RUNS >> 1]);
  }
}
console.log(notes.map((note) => `\n- ${note}`).join(''));

// Runs each benchmark program alone, and prints one Markdown table. Arguments choose programs by name.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { parse } from 'node:path';

const wanted = process.argv.slice(2);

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

/** A row is: ours, its ns, the peer, its ns, the target ratio or 0. Any other line is a note. @param {string} line */
function tabulate(line) {
  const [ours, ourTime, peer, peerTime, target] = line.split('\t');
  if (target === undefined) return notes.push(line);
  const ratio = Number(peerTime) / Number(ourTime);
  const verdict =
    Number(target) === 0 ? '' : `${target}${ratio < Number(target) ? ', **missed**' : ''}`;
  return console.log(
    `| ${[ours, round(Number(ourTime)), peer, round(Number(peerTime)), round(ratio), verdict].join(' | ')} |`,
  );
}

/** @type {string[]} */
const notes = [];
console.log(
  `${cpus()[0].model}, Node ${process.version}. The ratio is the peer's time over ours.\n`,
);
console.log('| ours | ns | peer | ns | ratio | target |\n| --- | ---: | --- | ---: | ---: | --- |');
for (const [command, ...args] of [
  ...programs('js').map((name) => [process.execPath, `bench/js/${name}.js`]),
  ...programs('native').map((name) => [`build/bench/native/${name}`]),
]) {
  execFileSync(command, args, { encoding: 'utf8' }).trimEnd().split('\n').forEach(tabulate);
}
console.log(notes.map((note) => `\n- ${note}`).join(''));

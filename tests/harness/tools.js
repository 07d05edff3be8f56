// For tests that need other programs or other builds.
import { execFile, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';

export const run = promisify(execFile);

/** Where a command is on the PATH, or ''. */
export const pathOf = (command) =>
  spawnSync('sh', ['-c', 'command -v "$1"', 'sh', command], { encoding: 'utf8' }).stdout.trim();

export const onPath = (command) => pathOf(command) !== '';

/** Options for `test`: skipped with the reason if there is one, except in CI, where it must run and so fails. */
export const unless = (reason) => ({ skip: !process.env.CI && reason });

/** Options for a `test` that needs these programs. */
export function needs(...commands) {
  const missing = commands.filter((command) => !onPath(command));
  return unless(missing.length > 0 && `needs ${missing.join(', ')}`);
}

/** Builds the driver in build/<name> with these make variables, and gives its path. */
export async function buildDriver(name, variables) {
  const settings = Object.entries({ BUILD: `build/${name}`, ...variables }).map((pair) =>
    pair.join('='),
  );
  await run('make', ['-s', ...settings, `build/${name}/driver`]);
  return `build/${name}/driver`;
}

// Installs the package as users do, in folders outside the repository.
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { pathOf, run } from '../../harness/tools.js';

const scratch = mkdtempSync(`${tmpdir()}/samebits-`);
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** What a clone would hold. Packing rebuilds dist/, which other tests are reading here. */
async function copySources(name) {
  const { stdout } = await run('git', ['ls-files', '-coz', '--exclude-standard']);
  for (const file of stdout.split('\0').filter(existsSync)) {
    cpSync(file, `${scratch}/${name}/${file}`);
  }
  return `${scratch}/${name}`;
}

/** Gives the tarball's path. */
export async function pack() {
  const cwd = await copySources('packed');
  symlinkSync(resolve('node_modules'), `${cwd}/node_modules`);
  const { stdout } = await run('npm', ['pack', '--silent'], { cwd });
  return `${cwd}/${stdout.trim().split('\n').at(-1)}`;
}

/** Gives the URL of a repository with the sources as they are now. */
export async function commit() {
  const cwd = await copySources('repository');
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  await run('git', ['init'], { cwd });
  await run('git', ['add', '.'], { cwd });
  await run('git', [...author, 'commit', '--no-gpg-sign', '-m', 'The sources'], { cwd });
  return `git+file://${cwd}`;
}

/** A copy of project/ after `npm install source`, with no compiler or make on the PATH. */
export async function install(source) {
  const cwd = mkdtempSync(`${scratch}/project-`);
  cpSync('tests/platforms/packaging/project', cwd, { recursive: true });
  const PATH = `${cwd}-path`;
  mkdirSync(PATH);
  // The last four are for git's own scripts.
  for (const command of ['git', 'node', 'npm', 'sh', 'basename', 'sed', 'uname']) {
    symlinkSync(pathOf(command), `${PATH}/${command}`);
  }
  await run('npm', ['install', '--prefer-offline', '--no-audit', source], {
    cwd,
    env: { ...process.env, PATH },
  });
  return cwd;
}

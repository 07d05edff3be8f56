// Finds Emscripten. Paths are relative to the repository's root.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

const PINNED = ['emscripten=3.1.58', 'clang=19.1.7'];
const PREFIX = resolve('.toolchain/emscripten');

/** @param {string} command */
const exists = (command) => spawnSync(command, ['--version']).status === 0;

/**
 * The pinned toolchain, fetched if micromamba is there to do it; else the emcc on the PATH.
 * @returns {{ pinned: boolean, env: NodeJS.ProcessEnv } | undefined}
 */
export function findEmscripten() {
  const installed = () => existsSync(`${PREFIX}/bin/emcc`);
  if (!installed() && exists('micromamba')) {
    console.log(`Fetching ${PINNED.join(' and ')} into .toolchain/`);
    const create = ['create', '-yq', '-p', PREFIX, '--override-channels', '-c', 'conda-forge'];
    execFileSync('micromamba', [...create, ...PINNED], { stdio: 'inherit' });
  }
  if (!installed()) return exists('emcc') ? { pinned: false, env: process.env } : undefined;
  // The toolchain brings a Node of its own, so only its own programs get this PATH.
  return {
    pinned: true,
    env: { ...process.env, PATH: `${PREFIX}/bin${delimiter}${process.env.PATH}` },
  };
}

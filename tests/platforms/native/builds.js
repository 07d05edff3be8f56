// What each build of the C library is held to.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { assertSameBits, runC } from '../../harness/run.js';
import { buildDriver, needs, run, unless } from '../../harness/tools.js';

const isHost = process.platform === 'linux' && process.arch === 'x64';

/** Options for a `test` that needs x86-64 Linux and these programs. */
export const needsHost = (...commands) =>
  isHost ? needs(...commands) : unless('needs x86-64 Linux');

/** The vector path that this processor should get, if no path wider than `limit` is built. */
export function hostPath(limit = 'avx512') {
  const features = isHost ? readFileSync('/proc/cpuinfo', 'utf8').split(/\s/) : [];
  const has = (...names) => names.every((name) => features.includes(name));
  if (limit === 'avx512' && has('avx512f', 'avx512dq', 'avx512bw')) return 'avx512';
  return limit !== 'plain' && has('avx2') ? 'avx2' : 'plain';
}

/** A command's words. */
export const words = (...texts) => texts.join(' ').trim().split(/ +/);

/** Runs a command that is given as words, and gives its output. */
export async function output([command, ...args], options) {
  return (await run(command, args, { maxBuffer: 1 << 30, ...options })).stdout;
}

/** The C files under these folders. */
export const cFiles = (...folders) =>
  folders
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .filter((file) => file.endsWith('.c'));

/** Holds the driver that `command` runs to the same bits, on the named vector path. */
export function assertDriver(command, path) {
  assert.deepEqual(runC(['vector_path', 'self_test'], command), [path, 'ok']);
  assertSameBits((lines) => runC(lines, command), { all: true });
}

/**
 * Builds the library with no warning, and holds it to the same bits. Then its self-test must notice
 * each other rounding mode, and flush-to-zero if linking with -ffast-math turns that on (`flushes`).
 */
export async function assertBuild(name, { cc, flags, path = 'plain', qemu, flushes = true }) {
  // Given to the linker, the maths flags would change the floating-point environment.
  const linking = words(flags, qemu ? '-static' : '').filter((flag) => !flag.includes('-math'));
  const driver = await buildDriver(name, {
    CC: cc,
    CPPFLAGS: `-Werror ${flags}`,
    CFLAGS: linking.join(' '),
    PIC: '',
  });
  const emulator = qemu ? [qemu] : [];
  assertDriver([...emulator, driver], path);

  const program = `build/${name}/environment`;
  const inputs = `-Isrc/include tests/platforms/native/environment.c build/${name}/libsamebits.a -lm`;
  await output(words(cc, ...linking, '-ffast-math', inputs, '-o', program));
  const [linked, restored, ...rounded] = (await output([...emulator, program])).trim().split('\n');
  assert.match(linked, flushes ? /flushed to zero: link without -ffast-math/ : /^no error$/);
  assert.equal(restored, 'no error');
  assert.equal(rounded.filter((line) => line.includes('fesetround(FE_TONEAREST)')).length, 3);
}

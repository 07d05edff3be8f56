// What each build of the C library is held to.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { assertSameBits, runC } from '../../harness/run.js';
import { buildDriver, needs, run, unless } from '../../harness/tools.js';

export const HERE = 'tests/platforms/native';

const isHost = process.platform === 'linux' && process.arch === 'x64';

/** Options for a `test` that needs x86-64 Linux and these programs. */
export const needsHost = (...commands) =>
  isHost ? needs(...commands) : unless('needs x86-64 Linux');

/** The vector paths that this processor runs, narrowest first. */
export function hostPaths() {
  const features = isHost ? readFileSync('/proc/cpuinfo', 'utf8').split(/\s/) : [];
  const needed = { plain: [], avx2: ['avx2'], avx512: ['avx512f', 'avx512dq', 'avx512bw'] };
  return Object.keys(needed).filter((path) =>
    needed[path].every((name) => features.includes(name)),
  );
}

/** The one that the library should choose. */
export const hostPath = () => hostPaths().at(-1);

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

/** Linker arguments that run a program on a thread with 64 KB of stack. */
export const SMALL_STACK = `-pthread -Wl,--wrap=main ${HERE}/small_stack.c`;

/** Holds the driver that `command` runs to the same bits, on the named vector path. */
export function assertDriver(command, path, { short = false } = {}) {
  assertSameBits(
    (lines) => {
      const outputs = runC(['vector_path', 'self_test', ...lines], command);
      assert.deepEqual(outputs.splice(0, 2), [path, 'ok']);
      return outputs;
    },
    { all: true, short, vectorPaths: path !== 'plain' },
  );
}

/**
 * The self-test must notice each other rounding mode, and flush-to-zero if linking with -ffast-math
 * turns that on (`flushes`).
 */
async function assertSelfTest(name, linker, emulator, flushes) {
  const program = `build/${name}/environment`;
  const inputs = `-Isrc/include ${HERE}/environment.c build/${name}/libsamebits.a -lm`;
  await output(words(...linker, '-ffast-math', inputs, '-o', program));
  const [linked, restored, ...rounded] = (await output([...emulator, program])).trim().split('\n');
  assert.match(linked, flushes ? /flushed to zero: link without -ffast-math/ : /^no error$/);
  assert.equal(restored, 'no error');
  assert.equal(rounded.filter((line) => line.includes('fesetround(FE_TONEAREST)')).length, 3);
}

/**
 * Builds the library with no warning. On a thread with 64 KB of stack it must give the same bits,
 * on the vector `path` that it chooses or else on each of the `forcedPaths`.
 */
export async function assertBuild(name, build) {
  const { cc, flags, path = 'plain', forcedPaths, qemu, flushes = true, short } = build;
  // Given to the linker, the maths flags would change the floating-point environment.
  const linking = words(flags, qemu ? '-static' : '').filter((flag) => !flag.includes('-math'));
  const driver = await buildDriver(name, {
    CC: cc,
    CPPFLAGS: `-Werror ${flags}`,
    CFLAGS: linking.join(' '),
    LDFLAGS: `${SMALL_STACK} ${forcedPaths ? `${HERE}/forced_path.c` : ''}`,
    PIC: '',
  });
  const emulator = qemu ? [qemu] : [];
  for (const each of forcedPaths ?? [path]) {
    assertDriver(['env', `VECTOR_PATH=${each}`, ...emulator, driver], each, { short });
  }
  await assertSelfTest(name, [cc, ...linking], emulator, flushes);
}

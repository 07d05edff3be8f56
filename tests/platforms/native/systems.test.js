// Other operating systems and C libraries: Windows under Wine, macOS as far as the link, and musl.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { DRIVER_ARGUMENTS } from '../../harness/run.js';
import {
  assertBuild,
  assertDriver,
  cFiles,
  HERE,
  hostPath,
  needsHost,
  output,
  words,
} from './builds.js';

const MINGW = 'x86_64-w64-mingw32-gcc';
const CLANG_CL = 'clang --driver-mode=cl';

describe('Windows', needsHost(MINGW, 'clang', 'wine', 'wineserver'), () => {
  before(() => {
    // A Wine of our own, with no desktop, and without the add-ons that it would offer to download.
    process.env.WINEPREFIX = mkdtempSync(`${tmpdir()}/samebits-wine-`);
    process.env.WINEDEBUG = '-all';
    process.env.WINEDLLOVERRIDES = 'mscoree,mshtml,winemenubuilder.exe=';
    delete process.env.DISPLAY;
    // Started apart from the drivers, whose pipes its services would otherwise hold open.
    execFileSync('wineserver', ['--persistent=300'], { stdio: 'ignore' });
    execFileSync('wine', ['wineboot', '--init'], { stdio: 'ignore' });
  });

  after(() => {
    for (const option of ['--kill', '--wait']) spawnSync('wineserver', [option]);
    rmSync(process.env.WINEPREFIX, { recursive: true });
  });

  /** Links a driver with MinGW, and holds it to the same bits. */
  async function assertOnWine(name, ...inputs) {
    const driver = `build/${name}/driver.exe`;
    await output([MINGW, '-Isrc/include', ...DRIVER_ARGUMENTS, ...inputs, '-o', driver]);
    assertDriver(['wine', driver], 'plain');
  }

  test('MinGW', async () => {
    const tools = [`CC=${MINGW}`, 'AR=x86_64-w64-mingw32-ar'];
    await output(['make', '-s', 'lib', 'BUILD=build/mingw', 'CFLAGS=-O2 -Werror', ...tools]);
    await assertOnWine('mingw', 'build/mingw/libsamebits.a');
  });

  test('clang-cl /fp:fast', async () => {
    mkdirSync('build/clang-cl', { recursive: true });
    const sources = cFiles('src');
    const flags = `/c /std:c11 /O2 /fp:fast /W4 /WX /Isrc/include /I${HERE}/stub /Fobuild/clang-cl/`;
    // Microsoft's run-time library is not here: /Zl and /GS- do without it, and MinGW has the same
    // stack probe under another name.
    await output([...words(CLANG_CL, flags, '/Zl /GS- /clang:-fno-addrsig'), ...sources]);
    const objects = sources.map((file) => `build/clang-cl/${basename(file, '.c')}.obj`);
    await assertOnWine(
      'clang-cl',
      ...objects,
      '-Wl,-u,___chkstk_ms,--defsym=__chkstk=___chkstk_ms',
    );
  });
});

test('an MSVC that is not in C11 mode is told the flag', needsHost('clang'), () =>
  assert.rejects(
    output(words(CLANG_CL, '/Zs /clang:-std=c99 /Tcsrc/base/platform.h')),
    ({ stderr }) => stderr.includes('compile with /std:c11'),
  ),
);

describe(
  'make install for an Intel Mac',
  needsHost('clang', 'ld.lld', 'llvm-ar', 'llvm-nm'),
  () => {
    const library = 'build/macos/libsamebits.0.dylib';
    const install = (prefix) =>
      output([
        ...words('make -s install SYSTEM=Darwin BUILD=build/macos DESTDIR=build/macos/stage'),
        'CC=clang --target=x86_64-apple-macos11',
        'AR=llvm-ar',
        `CFLAGS=-Werror -ffreestanding -I${HERE}/stub`,
        'LDFLAGS=-fuse-ld=lld -nostdlib -undefined dynamic_lookup',
        `PREFIX=${prefix}`,
      ]);

    test('draws no warning, and the install name is the absolute path', async () => {
      for (const [prefix, absolute] of [
        ['~/.local', `${process.env.HOME}/.local`],
        ['my games', `${process.cwd()}/my games`],
      ]) {
        await install(prefix);
        const printed = await output(['llvm-objdump', '--macho', '--dylib-id', library]);
        assert.equal(printed.split('\n')[1], `${absolute}/lib/libsamebits.0.dylib`);
      }
    });

    test("needs nothing from the compiler's run-time library", async () => {
      const needed = words((await output(['llvm-nm', '-u', library])).replaceAll('\n', ' '));
      assert.ok(needed.includes('_memcpy'));
      const inLibSystem = /^(_mem(cpy|move|set|cmp)|_strlen|___stack_chk_\w+|dyld_stub_binder)$/;
      assert.deepEqual(
        needed.filter((name) => !inLibSystem.test(name)),
        [],
      );
    });
  },
);

test('musl', needsHost('musl-gcc'), () =>
  assertBuild('musl', { cc: 'musl-gcc', flags: '-Og', path: hostPath(), flushes: false }),
);

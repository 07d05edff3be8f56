// Runs a static x86-64 Linux program on Bochs's Skylake-X, for the sake of AVX-512, which qemu
// lacks. Booting Linux there would take minutes, so a ROM built from this folder stands in for it.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

const HERE = 'tests/platforms/native/bochs';
const FOLDER = 'build/bochs';
const DISK_BYTES = 64 * 16 * 63 * 512; // whole cylinders

function buildRom() {
  const bare = '-ffreestanding -nostdlib -static -fno-pie -fno-stack-protector -Wl,--build-id=none';
  execFileSync('gcc', [
    ...`-O2 ${bare} -mgeneral-regs-only -T ${HERE}/rom.ld`.split(' '),
    ...[`${HERE}/boot.S`, `${HERE}/kernel.c`, '-o', `${FOLDER}/rom`],
  ]);
}

/** The outputs of a statically linked driver. The disk's two layouts are in kernel.c. */
export function runInBochs(lines, driver) {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER);
  buildRom();

  const program = readFileSync(driver);
  const input = Buffer.from(`${lines.join('\n')}\n`);
  const sizes = new Uint8Array(Uint32Array.of(program.length, input.length).buffer);
  writeFileSync(`${FOLDER}/disk`, Buffer.concat([sizes, program, input], DISK_BYTES));

  const { stderr } = spawnSync('bochs', ['-q', '-f', resolve(HERE, 'bochsrc')], {
    cwd: FOLDER,
    env: { ...process.env, TERM: 'dumb' },
    input: 'continue\nquit\n', // Debian's build starts in its debugger
    timeout: 900_000,
    killSignal: 'SIGKILL',
  });

  const disk = readFileSync(`${FOLDER}/disk`);
  const [exited, status, size] = [0, 4, 8].map((offset) => disk.readUInt32LE(offset));
  assert.equal(exited, 1, `the program never ended; see ${FOLDER}/log\n${stderr}`);
  const output = disk.toString('utf8', 12, 12 + size);
  assert.equal(status, 0, output.slice(-200));
  return output.split('\n').slice(0, -1);
}

// examples/world as `make world` serves it, against its C program.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { after, before, describe, test } from 'node:test';
import { Rng } from 'samebits';
import { BROWSERS, launch } from '../../harness/browsers.js';
import { needs, run } from '../../harness/tools.js';
import { bundle, checksumInC } from './example.js';

/** The column a trillion tiles east. */
const FAR = 1e12 / 64;

const AWKWARD_SEED = [
  `-it's  $HOME \`echo a\` $(echo b) \\n "c" !* 100%+#=? Cafe\u0301 世界 🌍`,
  '<img src=x onerror="window.ran=1"></code><b>&amp;',
].join('');

let server;
let url;

before(async () => {
  server = spawn('make', ['-s', 'world', 'PORT=0']);
  const complaints = text(server.stderr);
  for await (const line of createInterface(server.stdout)) {
    url = line.match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0];
    if (url) return;
  }
  assert.fail(`make world printed no URL: ${await complaints}`);
});

after(async () => {
  if (server.kill()) await once(server, 'exit');
});

/** Runs in the page: the sheets at these places, from the example's own workers. */
function makeSheets(seed, workers, places) {
  return new Promise((resolve) => {
    const atlas = new window.world.Atlas(seed, workers, () => {
      const sheets = places.map((place) => atlas.get(place));
      if (sheets.every(Boolean)) resolve(sheets);
    });
    atlas.want(places);
  });
}

/** Runs in the page: how much the colour changes from each column of pixels to the next. */
function stepsAcross(sheets) {
  const [width, height] = [sheets.length * 256, 256];
  const pen = new OffscreenCanvas(width, height).getContext('2d');
  for (const [i, { image }] of sheets.entries()) pen.drawImage(image, i * 256, 0);
  const { data } = pen.getImageData(0, 0, width, height);
  const steps = new Array(width).fill(0);
  for (let i = 4; i < data.length; i++) steps[(i >> 2) % width] += Math.abs(data[i] - data[i - 4]);
  return steps;
}

for (const name of BROWSERS) {
  describe(name, needs(name), () => {
    let browser;
    let page;
    const errors = [];

    before(async () => {
      browser = await launch(name);
      page = await browser.newPage();
      page.setDefaultTimeout(180_000);
      page.on('pageerror', (error) => errors.push(error.message));
      await page.setViewport({ width: 640, height: 400 });
    });

    after(async () => {
      await browser?.close();
      assert.deepEqual(errors, []);
    });

    const open = (query) => page.goto(`${url}?${new URLSearchParams(query)}`);
    const textOf = (selector) => page.$eval(selector, (e) => e.value ?? e.textContent);

    async function openWithAtlas() {
      await open({ workers: 1 });
      await page.addScriptTag({ content: bundle(['atlas'], { globalName: 'world' }) });
    }

    /** The panel must come to this chunk, with C's checksum and a command that prints it. */
    async function assertShows(seed, column, row) {
      await page.waitForFunction(
        (end) =>
          document.querySelector('#command').textContent.endsWith(end) &&
          document.querySelector('#checksum').textContent.length === 16,
        {},
        `' ${column} ${row}`,
      );
      const checksum = await checksumInC(seed, column, row);
      assert.equal(await textOf('#checksum'), checksum);
      assert.equal((await run('sh', ['-c', await textOf('#command')])).stdout, `${checksum}\n`);
      assert.equal(await textOf('#seed'), seed);
    }

    test('chunks equal those of C, near and far, in any order and with any workers', async () => {
      const expected = new Map();
      for (const middle of [0, FAR, -5 * FAR]) {
        for (let i = -3; i < 3; i++) {
          const place = { level: 0, column: middle + 13 * i, row: -middle + i * i * i };
          expected.set(place, await checksumInC('samebits', place.column, place.row));
        }
      }
      assert.equal(new Set(expected.values()).size, expected.size);

      await openWithAtlas();
      for (const workers of [1, 2, 5]) {
        const places = new Rng(workers).shuffle([...expected.keys()]);
        const sheets = await page.evaluateHandle(makeSheets, 'samebits', workers, places);
        assert.deepEqual(
          await sheets.evaluate((all) => all.map((sheet) => sheet.chunk.checksum)),
          places.map((place) => expected.get(place)),
        );
      }
    });

    test('sheets join with no seam a trillion tiles away', async () => {
      await openWithAtlas();
      const places = Array.from({ length: 16 }, (_, i) => ({
        level: 0,
        column: FAR + i,
        row: FAR,
      }));
      const sheets = await page.evaluateHandle(makeSheets, 'samebits', 2, places);
      const steps = await page.evaluate(stepsAcross, sheets);
      const total = (x) => places.slice(1).reduce((sum, _, i) => sum + steps[256 * (i + 1) + x], 0);
      const ratio = (2 * total(0)) / (total(-1) + total(1));
      assert.ok(ratio > 0.8 && ratio < 1.2, `joins differ ${ratio} times as much as neighbours`);
    });

    test('the page shows the checksum through a jump, a drag, a zoom and a reload', async () => {
      await open({ seed: 'samebits', zoom: 2 });
      await assertShows('samebits', 0, 0);

      await page.click('#jump');
      await assertShows('samebits', FAR, 0);
      assert.equal(await textOf('#tile'), '1,000,000,000,032 / 32');

      await page.mouse.move(600, 100);
      await page.mouse.down();
      await page.mouse.move(600 - 128, 100 + 256, { steps: 4 });
      await page.mouse.up();
      await assertShows('samebits', FAR + 1, -2);

      // The pointer is 152 pixels east of the centre and 156 south, and its tile stays put.
      await page.mouse.wheel({ deltaY: 2000 });
      await assertShows('samebits', FAR - 7, -11);

      await page.waitForFunction(() => location.search.includes('zoom=0.25'));
      await page.reload();
      await assertShows('samebits', FAR - 7, -11);

      await page.click('#jump');
      await assertShows('samebits', -7, -11);
    });

    test('a seed is only text, whether from the URL or typed', async () => {
      const seed = AWKWARD_SEED;
      await open({ seed: ` ${seed} ` });
      await assertShows(` ${seed} `, 0, 0);
      assert.ok((await textOf('#command')).includes(seed.replace("'", "'\\''")));
      assert.ok(await page.evaluate(() => !window.ran && !document.querySelector('img, b')));

      await page.$eval('#seed', (field, value) => Object.assign(field, { value }), `${seed} `);
      await Promise.all([page.waitForNavigation(), page.click('form button')]);
      await assertShows(seed, 0, 0);
    });

    test('the page copes with no seed, control characters and a bad number', async () => {
      await open({ x: 'east' });
      await assertShows(
        new URL(await page.evaluate('location.href')).searchParams.get('seed'),
        0,
        0,
      );
      assert.match(await textOf('#error'), /x must be a number/);

      await open({ seed: 'a\0b\nc' });
      await assertShows('a b c', 0, 0);
    });
  });
}

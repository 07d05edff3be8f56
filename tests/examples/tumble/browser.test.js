// The page that `make tumble` builds, against the command that it shows.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { BROWSERS, launch } from '../../harness/browsers.js';
import { needs, run } from '../../harness/tools.js';
import { needsExample, replay } from './example.js';

/** Runs in the page. */
function readPanel() {
  const text = (id) => document.getElementById(id).textContent;
  const tick = document.getElementById('slider').valueAsNumber;
  return {
    tick,
    checksum: text('checksum'),
    command: text('command'),
    verdict: text('verdict'),
    error: text('error'),
  };
}

/** Runs in the page. */
function slideTo(tick) {
  const slider = document.getElementById('slider');
  slider.value = tick;
  slider.dispatchEvent(new Event('input'));
}

/**
 * Runs in the page. Frames come only when asked for. Without a graphics card the balls take seconds
 * to draw, so they are drawn only for `colouredShare`, which gives the part of the view that they fill.
 */
function takeOverFrames() {
  let [callback, now] = [undefined, 0];
  window.requestAnimationFrame = (next) => {
    callback = next;
  };
  window.nextFrame = () => {
    now = Math.max(now, performance.now()) + 1000;
    callback(now);
  };

  const { prototype } = WebGL2RenderingContext;
  const { drawElementsInstanced } = prototype;
  prototype.drawElementsInstanced = () => {};
  window.colouredShare = () => {
    prototype.drawElementsInstanced = drawElementsInstanced;
    dispatchEvent(new Event('resize'));
    const context = new OffscreenCanvas(100, 100).getContext('2d');
    context.drawImage(document.getElementById('view'), 0, 0, 100, 100);
    const { data } = context.getImageData(0, 0, 100, 100);
    const isColoured = (rgb) => Math.max(...rgb) - Math.min(...rgb) > 70;
    return data.filter((_, i) => i % 4 === 0 && isColoured(data.subarray(i, i + 3))).length / 1e4;
  };
}

/** Runs in the page: plays until a tick has been reached, and pauses. */
function playPast(tick) {
  const [play, slider] = ['play', 'slider'].map((id) => document.getElementById(id));
  if (play.textContent === 'Play') play.click();
  for (let frames = 0; frames < 20 && slider.valueAsNumber < tick; frames++) window.nextFrame();
  play.click();
}

/** The panel, once its command has been run and has printed its checksum. */
async function checkedPanel(page) {
  const panel = await page.evaluate(readPanel);
  assert.match(panel.checksum, /^[0-9a-f]{16}$/);
  assert.equal((await run('sh', ['-c', panel.command])).stdout, `${panel.checksum}\n`);
  return { ...panel, clicks: panel.command.split(' ').length - 2 };
}

describe('the tumble page', needsExample, () => {
  for (const name of BROWSERS) {
    test(`in ${name}, clicks and rewinds give the native checksum`, needs(name), async (t) => {
      const [url] = (await run('make', ['-s', 'tumble'])).stdout.match(/file:.*/);
      const browser = await launch(name);
      t.after(() => browser.close());
      const page = await browser.newPage();
      const errors = [];
      page.on('pageerror', (error) => errors.push(error));
      await page.setViewport({ width: 800, height: 460 });
      await page.evaluateOnNewDocument(takeOverFrames);
      await page.goto(url, { timeout: 180_000 });

      await page.evaluate(playPast, 40);
      const beforeClicks = await checkedPanel(page);
      assert.ok(beforeClicks.tick >= 40);
      await page.mouse.click(230, 290);
      await page.mouse.click(200, 300);
      await page.evaluate(playPast, beforeClicks.tick + 40);
      const newest = await checkedPanel(page);
      assert.equal(newest.clicks, 2);
      assert.notEqual(newest.checksum, await replay(newest.tick), 'the clicks hit nothing');

      await page.evaluate(slideTo, beforeClicks.tick);
      assert.deepEqual(await checkedPanel(page), {
        ...beforeClicks,
        verdict: 'Replayed, and the same as before.',
      });
      await page.evaluate(slideTo, newest.tick);
      assert.deepEqual(await checkedPanel(page), newest);

      // Playing on from the past meets the same clicks again.
      await page.evaluate(slideTo, beforeClicks.tick - 5);
      await page.evaluate(playPast, beforeClicks.tick + 5);
      assert.equal((await checkedPanel(page)).clicks, 2);

      // A click in the past replaces them.
      await page.evaluate(slideTo, 10);
      await page.mouse.click(230, 260);
      await page.evaluate(playPast, 35);
      await page.evaluate(slideTo, 33);
      const changed = await checkedPanel(page);
      assert.deepEqual([changed.clicks, changed.verdict], [1, 'Replayed, and the same as before.']);

      // Headless Firefox has no WebGL on a machine without a graphics driver.
      if (name === 'firefox' && changed.error) t.diagnostic(changed.error);
      else assert.ok((await page.evaluate('colouredShare()')) > 0.05, 'no balls were drawn');
      assert.deepEqual(errors, []);
    });
  }
});

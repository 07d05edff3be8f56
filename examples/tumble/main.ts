// The page's controls and its clock.
import { painter, rayThrough } from './scene.js';
import * as timeline from './timeline.js';
import { world } from './world.js';

const TICK_MS = 1000 / 60;
const MOST_TICKS_A_FRAME = 8;

const element = <T extends HTMLElement>(id: string) => document.getElementById(id) as T;
const canvas = element<HTMLCanvasElement>('view');
const slider = element<HTMLInputElement>('slider');

let playing = true;
let owedMs = 0;
let lastFrame = performance.now();
let paint = () => {};

/** Leaves unchanged text alone, so that it stays selected. */
function write(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
}

function show(): void {
  const checksum = world.checksum();
  const verdict = checksum === timeline.firstChecksum() ? 'the same as before' : 'NOT as before';
  slider.max = String(timeline.newestTick());
  slider.value = String(world.tick());
  write('play', playing ? 'Pause' : 'Play');
  write('tick', `${world.tick()} of ${timeline.newestTick()}`);
  write('checksum', checksum);
  write('verdict', world.tick() < timeline.newestTick() ? `Replayed, and ${verdict}.` : '');
  write('command', timeline.command());
  paint();
}

function frame(now: number): void {
  requestAnimationFrame(frame);
  owedMs = playing ? Math.min(owedMs + now - lastFrame, MOST_TICKS_A_FRAME * TICK_MS) : 0;
  lastFrame = now;
  if (!playing) return;
  for (; owedMs >= TICK_MS && world.tick() < timeline.LAST_TICK; owedMs -= TICK_MS)
    timeline.advance();
  playing = world.tick() < timeline.LAST_TICK;
  show();
}

canvas.addEventListener('pointerdown', ({ offsetX, offsetY }) => {
  timeline.click(
    rayThrough((2 * offsetX) / canvas.clientWidth - 1, 1 - (2 * offsetY) / canvas.clientHeight),
  );
  show();
});

slider.addEventListener('input', () => {
  playing = false;
  timeline.seek(slider.valueAsNumber);
  show();
});

element('play').addEventListener('click', () => {
  playing = !playing;
  if (world.tick() === timeline.LAST_TICK) timeline.seek(0);
  show();
});

addEventListener('resize', show);

try {
  paint = painter(canvas);
} catch {
  write('error', 'This browser has no WebGL, so the balls tumble unseen.');
}
requestAnimationFrame(frame);

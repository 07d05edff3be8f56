// The page: its URL, its panel and its controls.
import { Rng } from 'samebits';
import { Atlas } from './atlas.js';
import { ITEMS } from './chunk.js';
import { type Camera, draw, placeAt } from './view.js';

const TRILLION = 1e12;

/** A little short of where Poisson-disk points end, at 2e12 times their spacing. */
const EDGE = 5 * TRILLION;
const [MIN_ZOOM, MAX_ZOOM] = [1 / 4, 8];

const element = (id: string) => document.getElementById(id) as HTMLElement;
const canvas = element('map') as HTMLCanvasElement;
const field = element('seed') as HTMLInputElement;
const clamp = (value: number, min: number, max: number) => Math.min(Math.max(value, min), max);

/** Never innerHTML: a seed is anyone's text. Writing the same text again would end a selection. */
function show(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** One word for a POSIX shell. */
const quote = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

addEventListener('error', (event) => show('error', event.message));

const query = new URLSearchParams(location.search);

function setting(name: string, usual: number, min: number, max: number): number {
  const value = Number(query.get(name) ?? usual);
  if (value >= min && value <= max) return value;
  show('error', `In the URL, ${name} must be a number from ${min} to ${max}.`);
  return usual;
}

// Control characters become spaces, as they survive neither a text field nor a pasted command.
const seed = query.get('seed')?.replace(/\p{Cc}/gu, ' ') || Rng.randomKey();
const camera: Camera = {
  x: setting('x', 32, -EDGE, EDGE),
  y: setting('y', 32, -EDGE, EDGE),
  zoom: setting('zoom', 3, MIN_ZOOM, MAX_ZOOM),
};
const workers = setting('workers', clamp(navigator.hardwareConcurrency - 1, 1, 8), 1, 32);
const atlas = new Atlas(seed, workers, redraw);

function showPanel(): void {
  const place = placeAt(camera, 0);
  const chunk = atlas.get(place)?.chunk;
  show('tile', [camera.x, camera.y].map((n) => Math.floor(n).toLocaleString('en')).join(' / '));
  show('trees', chunk ? String(chunk.treeCount) : '…');
  show('loot', chunk ? chunk.loot.map(({ kind }) => ITEMS[kind]).join(', ') || 'none' : '…');
  show('checksum', chunk?.checksum ?? '…');
  show('command', `build/world-chunk ${quote(seed)} ${place.column} ${place.row}`);
  show('jump', `Jump a trillion tiles ${jumpsEast() ? 'east' : 'west'}`);
}

let redrawing = false;

function redraw(): void {
  if (redrawing) return;
  redrawing = true;
  requestAnimationFrame(() => {
    redrawing = false;
    draw(canvas, camera, atlas);
    showPanel();
  });
}

function saveUrl(): void {
  for (const [name, value] of Object.entries({ seed, ...camera })) query.set(name, String(value));
  history.replaceState(null, '', `?${query}`);
}

let saving = 0;

/** Moves the camera by tiles. */
function move(dx: number, dy: number): void {
  camera.x = clamp(camera.x + dx, -EDGE, EDGE);
  camera.y = clamp(camera.y + dy, -EDGE, EDGE);
  redraw();
  // Browsers limit how often the URL may change.
  clearTimeout(saving);
  saving = setTimeout(saveUrl, 200);
}

/** The tile under the given pixel stays where it is. */
function zoomBy(factor: number, { x, y } = { x: innerWidth / 2, y: innerHeight / 2 }): void {
  const before = camera.zoom;
  camera.zoom = clamp(before * factor, MIN_ZOOM, MAX_ZOOM);
  const shift = 1 / before - 1 / camera.zoom;
  move((x - innerWidth / 2) * shift, (y - innerHeight / 2) * shift);
}

const pointers = new Map<number, PointerEvent>();
canvas.onpointerdown = (event) => {
  if (event.button !== 0) return;
  canvas.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, event);
};
canvas.onpointerup = canvas.onpointercancel = (event) => pointers.delete(event.pointerId);
canvas.onpointermove = (event) => {
  const last = pointers.get(event.pointerId);
  if (!last) return;
  pointers.set(event.pointerId, event);
  const share = 1 / pointers.size / camera.zoom;
  move((last.x - event.x) * share, (last.y - event.y) * share);
  const other = [...pointers.values()].find((pointer) => pointer !== event);
  if (!other) return;
  const gap = ({ x, y }: PointerEvent) => Math.hypot(x - other.x, y - other.y) || 1;
  zoomBy(gap(event) / gap(last), { x: (event.x + other.x) / 2, y: (event.y + other.y) / 2 });
};
canvas.onwheel = (event) => {
  event.preventDefault();
  zoomBy(2 ** (-event.deltaY / 300), event);
};

const jumpsEast = () => camera.x < TRILLION / 2;
element('jump').onclick = () => move(jumpsEast() ? TRILLION : -TRILLION, 0);

// The form loads the page again with the new seed in its URL.
element('form').onsubmit = () => {
  field.value = field.value.trim();
};
field.value = seed;
addEventListener('resize', redraw);
saveUrl();
redraw();

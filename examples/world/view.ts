// Which sheets the camera sees, and drawing them.
import type { Atlas } from './atlas.js';
import { SIDE } from './chunk.js';
import { PIXELS, type Place, spanOf } from './sheet.js';

/** The tile at the centre, and CSS pixels to a tile. A double is good to 1/1000 tile at 5e12. */
export type Camera = { x: number; y: number; zoom: number };

/** While a sheet is awaited, one up to this many levels above stands in. */
const STAND_IN_LEVELS = 6;

export function placeAt({ x, y }: Camera, level: number): Place {
  return { level, column: Math.floor(x / spanOf(level)), row: Math.floor(y / spanOf(level)) };
}

/** Draws what the atlas has, and asks it for the rest. */
export function draw(canvas: HTMLCanvasElement, camera: Camera, atlas: Atlas): void {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  const scale = camera.zoom * devicePixelRatio;

  /** The sheets of a level that are on the canvas, the nearest to its centre first. */
  function visible(level: number): Place[] {
    const span = spanOf(level);
    const [x, y] = [camera.x / span, camera.y / span];
    const [across, down] = [width / 2 / scale / span, height / 2 / scale / span];
    const places = [];
    for (let row = Math.floor(y - down); row < y + down; row++) {
      for (let column = Math.floor(x - across); column < x + across; column++) {
        places.push({ level, column, row });
      }
    }
    const distance = (place: Place) => Math.hypot(place.column + 0.5 - x, place.row + 0.5 - y);
    return places.sort((a, b) => distance(a) - distance(b));
  }

  /** Edges are rounded to whole pixels, or hairlines would show between the sheets. */
  function boxOf({ level, column, row }: Place): [number, number, number, number] {
    const xOf = (i: number) => Math.round((i * spanOf(level) - camera.x) * scale + width / 2);
    const yOf = (j: number) => Math.round((j * spanOf(level) - camera.y) * scale + height / 2);
    return [xOf(column), yOf(row), xOf(column + 1) - xOf(column), yOf(row + 1) - yOf(row)];
  }

  function drawSheet(place: Place): void {
    for (let up = 0; up <= STAND_IN_LEVELS; up++) {
      const [x, y, size] = [place.column / 2 ** up, place.row / 2 ** up, PIXELS / 2 ** up];
      const [column, row] = [Math.floor(x), Math.floor(y)];
      const image = atlas.get({ level: place.level + up, column, row })?.image;
      if (!image) continue;
      pen.drawImage(image, (x - column) * PIXELS, (y - row) * PIXELS, size, size, ...boxOf(place));
      return;
    }
    pen.fillStyle = '#16324a';
    pen.fillRect(...boxOf(place));
  }

  const level = Math.round(Math.log2(PIXELS / SIDE / scale));
  const places = visible(level);
  const centre = placeAt(camera, 0);
  // A few coarse sheets cover the canvas at once, and the sharp ones follow.
  atlas.want([...visible(level + 3), centre, ...places]);
  for (const place of places) drawSheet(place);

  pen.strokeStyle = '#fff';
  pen.lineWidth = 2 * devicePixelRatio;
  pen.strokeRect(...boxOf(centre));
}

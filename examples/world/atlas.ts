import type { Job, Place, Sheet } from './sheet.js';

/** How many sheets are kept beyond those wanted now: 64 MB of them. */
export const SPARE_SHEETS = 256;

const keyOf = ({ level, column, row }: Place) => `${level} ${column} ${row}`;

/** The sheets of one world: has workers make those that are wanted, and keeps the latest. */
export class Atlas {
  readonly #seed: string;
  readonly #onSheet: () => void;
  readonly #idle: Worker[];
  readonly #started = new Set<string>();
  /** The least recently used comes first. */
  readonly #sheets = new Map<string, Sheet>();
  #wanted: Place[] = [];

  constructor(seed: string, workers: number, onSheet: () => void, onError: (text: string) => void) {
    this.#seed = seed;
    this.#onSheet = onSheet;
    this.#idle = Array.from({ length: workers }, () => new Worker('worker.js'));
    for (const worker of this.#idle) {
      worker.onerror = ({ message }) =>
        onError(message || 'The map cannot be drawn, as worker.js did not load.');
    }
  }

  get(place: Place): Sheet | undefined {
    const key = keyOf(place);
    const sheet = this.#sheets.get(key);
    if (sheet) {
      this.#sheets.delete(key);
      this.#sheets.set(key, sheet);
    }
    return sheet;
  }

  /** The most urgent comes first. What was wanted before and is not yet started is dropped. */
  want(places: Place[]): void {
    this.#wanted = places;
    this.#update();
  }

  #update(): void {
    for (const place of this.#wanted) {
      if (this.get(place) || this.#started.has(keyOf(place))) continue;
      // One job at a time, as a message that waits in a worker's queue cannot be taken back.
      const worker = this.#idle.pop();
      if (worker) this.#start(worker, place);
    }
    for (const [key, sheet] of this.#sheets) {
      if (this.#sheets.size <= this.#wanted.length + SPARE_SHEETS) break;
      sheet.image.close();
      this.#sheets.delete(key);
    }
  }

  #start(worker: Worker, place: Place): void {
    const key = keyOf(place);
    this.#started.add(key);
    worker.onmessage = ({ data }: MessageEvent<Sheet>) => {
      this.#started.delete(key);
      this.#sheets.set(key, data);
      this.#idle.push(worker);
      this.#update();
      this.#onSheet();
    };
    worker.postMessage({ seed: this.#seed, place } satisfies Job);
  }
}

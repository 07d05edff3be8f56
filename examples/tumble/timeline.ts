// The game so far: its clicks, and enough snapshots to reach any tick quickly.
import { type Ray, world } from './world.js';

const TICKS_PER_SNAPSHOT = 30;

/** Five minutes, whose snapshots take 62 MB. */
export const LAST_TICK = 5 * 60 * 60;

/** A click takes effect as the world leaves its tick. */
let clicks: { tick: number; ray: Ray }[] = [];
const snapshots = [world.save()];
/** Each tick's checksum, from the first time that it was reached. */
const checksums = [world.checksum()];

export const newestTick = () => checksums.length - 1;
export const firstChecksum = () => checksums[world.tick()];

export function advance(): void {
  for (const { tick, ray } of clicks) if (tick === world.tick()) world.click(...ray);
  world.advance();
  if (world.tick() <= newestTick()) return;
  checksums.push(world.checksum());
  if (world.tick() % TICKS_PER_SNAPSHOT === 0) snapshots.push(world.save());
}

/** Rolls back to a snapshot, and replays from there. */
export function seek(tick: number): void {
  world.restore(snapshots[Math.floor(tick / TICKS_PER_SNAPSHOT)]);
  while (world.tick() < tick) advance();
}

/** Adds a click now. If this is the past, the future that followed it is forgotten. */
export function click(ray: Ray): void {
  const tick = world.tick();
  if (tick === LAST_TICK) return;
  clicks = [...clicks.filter((old) => old.tick < tick), { tick, ray }];
  checksums.length = tick + 1;
  snapshots.length = Math.floor(tick / TICKS_PER_SNAPSHOT) + 1;
  advance();
}

/** The command by which the native build reaches the present tick. */
export function command(): string {
  const past = clicks.filter(({ tick }) => tick < world.tick());
  return [
    'build/tumble/replay',
    world.tick(),
    ...past.map(({ tick, ray }) => [tick, ...ray].join()),
  ].join(' ');
}

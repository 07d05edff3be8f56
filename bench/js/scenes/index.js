import Matter from 'matter-js';
import * as planck from 'planck';
import { matterScene } from './matter.js';
import { planckScene } from './planck.js';

/** @type {Record<string, (random: () => number) => { tick(): void, state(): number[] }>} */
export const scenes = {
  'matter-js': (random) => matterScene(Matter, random),
  planck: (random) => planckScene(planck, random),
};

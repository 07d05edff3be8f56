import { Rng } from 'samebits';

export const roll = (rng = new Rng(1)): number => rng.nextInt(1, 6);

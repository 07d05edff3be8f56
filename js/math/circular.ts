import { core } from '../generated/math_circular.js';

/** The sine of an angle in radians, correctly rounded. */
export const sin = (x: number): number => core.sin(+x);

/** The cosine of an angle in radians, correctly rounded. */
export const cos = (x: number): number => core.cos(+x);

/** The tangent of an angle in radians, correctly rounded. */
export const tan = (x: number): number => core.tan(+x);

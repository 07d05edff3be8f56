import { core } from '../generated/math_inverse.js';

/** The arcsine in radians, correctly rounded. It is NaN outside [-1, 1]. */
export const asin = (x: number): number => core.asin(+x);

/** The arccosine in radians, correctly rounded. It is NaN outside [-1, 1]. */
export const acos = (x: number): number => core.acos(+x);

/** The arctangent in radians, correctly rounded. */
export const atan = (x: number): number => core.atan(+x);

/** The angle of the point (x, y), from -π to π, correctly rounded. */
export const atan2 = (y: number, x: number): number => core.atan2(+y, +x);

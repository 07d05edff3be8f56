export { Fix128, type FixLike } from './fix128.js';
export { Fix128Array } from './fix128-array.js';
export { Vec2 } from './vec2.js';
export { Vec3 } from './vec3.js';

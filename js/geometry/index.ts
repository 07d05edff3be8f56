export {
  closestPointOnSegment,
  rayBox,
  rayPlane,
  raySegment,
  raySphere,
  rayTriangle,
} from './casts.js';
export type { EulerOrder } from './euler-order.js';
export { nextRotation } from './next-rotation.js';
export { Quat } from './quat.js';

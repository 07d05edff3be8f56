// Boats that each chase the next one, on doubles. boats.c is the same, operation for operation.
// Both print a checksum of the whole run so far, every 500 ticks.
import 'samebits/math/install';
import { Hasher, Random } from 'samebits';

const [BOATS, TICKS, STEP] = [16, 3000, 0.05];

function steer(boat, target) {
  const [dx, dy] = [target.x - boat.x, target.y - boat.y];
  const turn = Math.sin(Math.atan2(dy, dx) - boat.heading);
  const thrust = 1 + Math.log(1 + Math.hypot(dx, dy));
  // biome-ignore lint/style/useExponentiationOperator: the operator would bypass the import
  const drag = 0.2 * Math.pow(boat.speed, 1.8);
  boat.heading += STEP * Math.tanh(3 * turn);
  boat.speed = boat.speed * Math.exp(-0.1 * STEP) + STEP * (thrust - drag);
  boat.x += STEP * boat.speed * Math.cos(boat.heading);
  boat.y += STEP * boat.speed * Math.sin(boat.heading);
}

const rng = new Random(7);
const boats = Array.from({ length: BOATS }, () => {
  const [x, y, heading] = [100 * rng.nextFloat(), 100 * rng.nextFloat(), 6 * rng.nextFloat()];
  return { x, y, heading, speed: 0 };
});
const checksum = new Hasher();
for (let tick = 1; tick <= TICKS; tick++) {
  for (const [i, boat] of boats.entries()) {
    steer(boat, boats[(i + 1) % BOATS]);
    checksum.add(Float64Array.of(boat.x, boat.y, boat.heading, boat.speed));
  }
  if (tick % 500 === 0) console.log(`${tick} ${checksum}`);
}

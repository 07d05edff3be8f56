// Fifty bodies between six planes, under a gravity that turns.
export function cannonScene({ Body, Box, Plane, Sphere, Vec3, World }, random) {
  const world = new World();
  for (const side of [-1, 1]) {
    for (const inward of [new Vec3(side, 0, 0), new Vec3(0, side, 0), new Vec3(0, 0, side)]) {
      const wall = new Body({ shape: new Plane(), position: inward.scale(-6) });
      wall.quaternion.setFromVectors(Vec3.UNIT_Z, inward);
      world.addBody(wall);
    }
  }
  const bodies = Array.from({ length: 50 }, (_, i) => {
    const size = 0.3 + 0.2 * random();
    // A contact of two boxes is slow in this engine, so most of the bodies are balls.
    const shape = i % 5 ? new Sphere(size) : new Box(new Vec3(size, 0.3, 0.4));
    const position = new Vec3(i % 5, Math.floor(i / 5) % 5, Math.floor(i / 25)).scale(2);
    const body = new Body({ mass: 1, shape, position: position.vsub(new Vec3(4, 4, 1)) });
    body.quaternion.setFromEuler(6 * random(), 6 * random(), 6 * random());
    world.addBody(body);
    return body;
  });
  return {
    tick() {
      world.gravity.set(10 * Math.sin(world.time), -10 * Math.cos(world.time), 0);
      world.step(1 / 60);
    },
    state: () =>
      bodies.flatMap((body) => [...body.position.toArray(), ...body.quaternion.toArray()]),
  };
}

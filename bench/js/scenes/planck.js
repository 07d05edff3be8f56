// Fifty bodies in a turning drum. The tests run it too.

/** @param {typeof import('planck')} planck @param {() => number} random */
export function planckScene({ Box, Circle, World }, random) {
  const world = new World({ x: 0, y: -10 });
  const drum = world.createBody({ type: 'kinematic', angularVelocity: 0.6 });
  for (const at of [-6, 6]) {
    drum.createFixture(new Box(0.5, 6.5, { x: at, y: 0 }));
    drum.createFixture(new Box(6.5, 0.5, { x: 0, y: at }));
  }
  const bodies = Array.from({ length: 50 }, (_, i) => {
    const position = { x: (i % 10) - 4.5, y: Math.floor(i / 10) - 2 };
    const body = world.createBody({ type: 'dynamic', position, angle: 6 * random() });
    const size = 0.25 + 0.1 * random();
    const shape = i % 5 ? new Box(size, 0.3) : new Circle(size);
    body.createFixture(shape, { density: 1, friction: 0.4, restitution: 0.3 });
    return body;
  });
  return {
    tick: () => world.step(1 / 60),
    state: () =>
      bodies.flatMap((body) => [body.getPosition().x, body.getPosition().y, body.getAngle()]),
  };
}

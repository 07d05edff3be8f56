// Fifty bodies in a closed box, which a turning paddle keeps tumbling. The tests run it too.

/** @param {typeof import('matter-js')} Matter @param {() => number} random */
export function matterScene({ Bodies, Body, Composite, Engine }, random) {
  const engine = Engine.create();
  const fixed = { isStatic: true };
  const paddle = Bodies.rectangle(0, 110, 340, 24, fixed);
  const walls = [-400, 400].flatMap((at) => [
    Bodies.rectangle(at, 0, 200, 1000, fixed),
    Bodies.rectangle(0, at, 1000, 200, fixed),
  ]);
  const bodies = Array.from({ length: 50 }, (_, i) => {
    const [x, y] = [(i % 10) * 56 - 252, Math.floor(i / 10) * 56 - 260];
    const options = { angle: 6 * random(), restitution: 0.4 };
    return Bodies.polygon(x, y, 3 + (i % 5), 18 + 8 * random(), options);
  });
  Composite.add(engine.world, [paddle, ...walls, ...bodies]);
  return {
    tick() {
      Body.rotate(paddle, 0.03);
      Engine.update(engine, 1000 / 60);
    },
    state: () => bodies.flatMap(({ position, angle }) => [position.x, position.y, angle]),
  };
}

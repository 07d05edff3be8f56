// Ten arms of five joints. Each arm's root flies forward and turns towards the next arm's tip.
export function threeScene({ MathUtils, Object3D, Scene, Spherical, Vector3 }, random) {
  const scene = new Scene();
  const arms = Array.from({ length: 10 }, () => {
    const joints = Array.from({ length: 5 }, () => new Object3D());
    for (const [i, joint] of joints.entries()) {
      joint.position.setFromSpherical(new Spherical(i ? 1 : 8, 3 * random(), 6 * random()));
      joint.rotation.set(6 * random(), 6 * random(), 6 * random());
      (joints[i - 1] ?? scene).add(joint);
    }
    return joints;
  });
  const [aim, target] = [new Object3D(), new Vector3()];
  return {
    tick() {
      for (const [i, [root, ...joints]] of arms.entries()) {
        aim.position.copy(root.position);
        aim.lookAt(
          arms
            .at(i - 1)
            .at(-1)
            .getWorldPosition(target),
        );
        root.quaternion.rotateTowards(aim.quaternion, 0.03);
        root.translateZ(0.1);
        const bend = root.quaternion.angleTo(aim.quaternion);
        for (const joint of joints) {
          joint.rotateY(0.02);
          joint.rotation.x = MathUtils.damp(joint.rotation.x, bend, 2, 1 / 60);
        }
      }
      scene.updateMatrixWorld();
    },
    state: () => arms.flat().flatMap((joint) => joint.matrixWorld.elements),
  };
}

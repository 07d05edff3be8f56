const { Fix128, Hasher, Rng, selfTest } = require('samebits');

test("the package loads in Jest's sandbox", () => {
  expect(selfTest()).toBe(true);
  expect(new Rng(42, 54).fillU32(new Uint32Array(2))).toEqual(
    Uint32Array.of(0xa15c02b7, 0x7b47f409),
  );
});

test('it takes text, and bytes from outside the sandbox', () => {
  const rng = Rng.fromKey('wörld');
  expect(Rng.fromBytes(Buffer.from(rng.toBytes())).equals(rng)).toBe(true);
  expect(new Hasher().add('wörld').toRng().equals(rng)).toBe(true);
});

test('toEqual tells Fix128 values apart', () => {
  expect(Fix128.parse('0.5')).toEqual(Fix128.fromRatio(1, 2));
  expect(Fix128.parse('0.5')).not.toEqual(Fix128.ONE);
});

/**
 * A loop for each row, on either build.
 * @param {typeof import('samebits')} library
 * @param {typeof import('samebits/math')} math
 * @returns {(import('../harness.js').Side & { items?: number })[]}
 */
export function loops({ Fix128, Noise, nextNormal, Random }, { sin }) {
  const random = new Random(42);
  const noise = new Noise({ seed: 1, frequency: 1 / 32 });
  const [a, b] = [Fix128.fromRatio(22, 7), Fix128.fromRatio(5, 3)];
  const words = new Uint32Array(4096);
  const samples = new Float32Array(64 * 64);
  /** @type {unknown[]} */
  const kept = [a, b];

  return [
    {
      name: '`nextU32`',
      run(count) {
        let sum = 0;
        for (let i = 0; i < count; i++) sum ^= random.nextU32();
        return sum;
      },
    },
    {
      name: '`fillU32`',
      items: words.length,
      run(count) {
        for (let i = 0; i < count; i++) random.fillU32(words);
        return words;
      },
    },
    {
      name: '`nextNormal`',
      run(count) {
        let sum = 0;
        for (let i = 0; i < count; i++) sum += nextNormal(random);
        return sum;
      },
    },
    {
      name: '`Fix128.mul`',
      run(count) {
        for (let i = 0; i < count; i++) kept[i & 1] = a.mul(b);
        return kept;
      },
    },
    {
      name: '`Fix128.exp`',
      run(count) {
        for (let i = 0; i < count; i++) kept[i & 1] = a.exp();
        return kept;
      },
    },
    {
      name: '`sin` of `samebits/math`',
      run(count) {
        let sum = 0;
        for (let i = 0; i < count; i++) sum += sin((i & 1023) / 100);
        return sum;
      },
    },
    {
      name: '`Noise.fill`, simplex, 2D',
      items: samples.length,
      run(count) {
        for (let i = 0; i < count; i++) noise.fill(samples, { width: 64, height: 64 });
        return samples;
      },
    },
  ];
}

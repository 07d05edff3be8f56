// Serves the page on loopback, bundling it anew whenever it is loaded.
import { context } from 'esbuild';

const bundler = await context({
  absWorkingDir: import.meta.dirname,
  entryPoints: ['index.html', 'style.css', 'main.ts', 'worker.ts'],
  loader: { '.html': 'copy' },
  bundle: true,
  outdir: 'served',
  write: false,
});
const wish = process.argv[2];
try {
  if (wish && !/^\d+$/.test(wish)) throw new Error('it is not a number');
  const { port } = await bundler.serve({
    host: '127.0.0.1',
    port: wish ? Number(wish) : undefined,
  });
  console.log(`The world is at http://127.0.0.1:${port}/`);
} catch (error) {
  const { message } = /** @type {Error} */ (error);
  console.error(`Cannot serve at PORT=${wish ?? ''}: ${message}. Choose another port.`);
  process.exit(1);
}

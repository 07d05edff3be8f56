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
const wish = process.argv[2] ? { port: Number(process.argv[2]) } : {};
const { port } = await bundler.serve({ host: '127.0.0.1', ...wish });
console.log(`The world is at http://127.0.0.1:${port}/`);

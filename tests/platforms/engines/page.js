// Browsers run the minified file, so that it too is held to every digest.
import * as samebits from '../../../dist/samebits.min.js';
import { report } from './report.js';

export const onThisThread = (texts) => report(samebits, texts);

export const inWorker = (texts) =>
  new Promise((resolve, reject) => {
    const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message = 'the worker did not load' }) => reject(new Error(message));
    worker.postMessage(texts);
  });

import { onThisThread } from './page.js';

self.onmessage = ({ data }) => self.postMessage(onThisThread(data));

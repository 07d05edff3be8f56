import { sample } from './sample.js';

try {
  document.title = sample();
} catch (error) {
  document.title = `The call threw: ${error.message}`;
}

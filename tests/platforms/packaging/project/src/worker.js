import { sample } from './sample.js';

// Outside a handler, as where a user makes a Noise once for all requests.
const atStartUp = sample();

export default {
  test() {
    console.log(atStartUp);
  },
};

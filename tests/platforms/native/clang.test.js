import { testOptimiser } from './optimisers.js';

testOptimiser('clang', '-Oz');

import { testOptimiser } from './optimisers.js';

testOptimiser('gcc', '-Og');

// A fault in an optimising compiler shows only once it has the code. By default, twenty rounds of the
// workload bring little more than half of the wasm functions that far. With these settings nearly
// all get there in the first few, and still by way of the lower tiers.

export const ROUNDS = 3;

export const V8_FLAG = '--wasm-tiering-budget=1000';

/** Compiling on the main thread makes each run the same. */
export const BUN_VARIABLES = {
  BUN_JSC_thresholdForBBQOptimizeAfterWarmUp: '10',
  BUN_JSC_thresholdForBBQOptimizeSoon: '5',
  BUN_JSC_thresholdForOMGOptimizeAfterWarmUp: '100',
  BUN_JSC_thresholdForOMGOptimizeSoon: '10',
  BUN_JSC_useConcurrentJIT: '0',
};

/** Options for `launch`. Firefox has no threshold to lower, so it starts with the top tier. */
export const BROWSER_OPTIONS = {
  chromium: { args: [`--js-flags=${V8_FLAG}`] },
  firefox: { preferences: { 'javascript.options.wasm_baselinejit': false } },
};

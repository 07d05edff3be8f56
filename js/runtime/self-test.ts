import { Status } from '../generated/constants.js';
import { core } from '../generated/environment.js';
import { loading, type Module } from './module.js';

function check(module: Module): void {
  if (!module.self_test()) throw new Error('selfTest: this engine gives wrong bits');
}

/**
 * Checks that this engine, on this thread, gives the specified bits. Returns true, or throws an
 * Error that names the cause, such as a native add-on that has turned on flush-to-zero.
 *
 * It checks the parts of the library that have been used, and from then on each at its first use.
 */
export function selfTest(): true {
  const status = core.check_environment();
  if (status === Status.FLUSH_TO_ZERO)
    throw new Error(
      "selfTest: native code in this process has turned on flush-to-zero, so doubles below 2.3e-308 count as 0. Firefox does so for wasm in an AudioWorklet, where 'samebits/js' is exact",
    );
  if (status === Status.ROUNDING_MODE)
    throw new Error('selfTest: native code in this process has changed the rounding mode');
  loading.check = check;
  loading.used.forEach(check);
  return true;
}

import { Status } from './generated/exports.js';
import { core } from './memory.js';

/**
 * Checks that this engine, on this thread, gives the specified bits. Returns true, or throws an
 * Error that names the cause, such as a native add-on that has turned on flush-to-zero.
 */
export function selfTest(): true {
  const status = core.self_test();
  if (status === Status.OK) return true;
  const cause =
    status === Status.WRONG_BITS
      ? 'this engine gives wrong bits'
      : `native code in this process has ${status === Status.FLUSH_TO_ZERO ? 'turned on flush-to-zero' : 'changed the rounding mode'}`;
  throw new Error(`selfTest: ${cause}`);
}

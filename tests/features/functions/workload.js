import { raw } from '../../harness/tokens.js';
import { methods } from '../arithmetic/workload.js';

const UNARY = ['exp', 'ln', 'sin', 'cos', 'tan', 'asin', 'acos', 'atan'];

export const operations = ({ Fix128 }) => ({
  ...methods([...UNARY, 'pow']),
  sin_cos: (take) => take.fix().sinCos(),
  atan2: (take) => Fix128.atan2(take.fix(), take.fix()),
});

/** The lines of release 0.1.0, which are frozen as a whole. */
export function* firstRelease(any) {
  const unit = () => raw(BigInt.asIntN(65, any.bits(65)));
  const argument = () => any.pick([() => any.fix(), () => any.smallFix(), unit])();
  for (let i = 0; i < 150; i++) {
    for (const name of [...UNARY, 'sin_cos']) yield `${name} ${argument()}`;
    for (const name of ['pow', 'atan2']) yield `${name} ${argument()} ${argument()}`;
    yield `pow ${raw(any.bits(67))} ${any.smallFix()}`;
    yield `exp ${raw(BigInt.asIntN(71, any.bits(71)))}`;
  }
}

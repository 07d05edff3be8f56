import { raw } from '../../harness/tokens.js';
import { methods } from '../arithmetic/workload.js';

const UNARY = ['exp', 'ln', 'sin', 'cos', 'tan', 'asin', 'acos', 'atan'];

export const operations = ({ Fix128 }) => ({
  ...methods([...UNARY, 'pow', 'log2', 'log10']),
  to_radians: (take) => take.fix().toRadians(),
  to_degrees: (take) => take.fix().toDegrees(),
  wrap_angle: (take) => take.fix().wrapAngle(),
  sin_cos: (take) => take.fix().sinCos(),
  atan2: (take) => Fix128.atan2(take.fix(), take.fix()),
});

const anySize = (any) => (any.below(2) ? any.fix() : any.smallFix());

const mostlyPositive = (any) => (any.below(4) ? raw(any.bits(1 + any.below(127))) : any.fix());

export const inputs = {
  log2: mostlyPositive,
  log10: mostlyPositive,
  to_radians: anySize,
  to_degrees: anySize,
  wrap_angle: anySize,
  *'log2 of powers'() {
    for (let n = 0n; n < 127n; n += 3n) yield raw(1n << n);
  },
  *'log10 of powers'() {
    for (let power = 1n; power < 1n << 63n; power *= 10n) yield raw(power << 64n);
  },
  *'wrap_angle at half turns'() {
    const pi = 0x3243f6a8885a308d3n;
    for (let n = -3n; n <= 3n; n++) for (const nudge of [-1n, 0n, 1n]) yield raw(n * pi + nudge);
  },
};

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

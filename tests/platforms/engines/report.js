import { digestsOf, wrongAnswers } from '../../harness/digests.js';
import { interpreter } from '../../harness/interpreter.js';

/** What this engine computes with a copy of the library, given the known-answers files' texts. */
export function report(samebits, texts) {
  const runLines = (lines) => lines.map(interpreter(samebits));
  return {
    digests: digestsOf(runLines),
    wrongAnswers: texts.flatMap((text) => wrongAnswers(text, runLines)),
    selfTest: samebits.selfTest(),
  };
}

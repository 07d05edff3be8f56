// What a script from bundle.js does. It runs in any engine.
import { interpreter } from './interpreter.js';

const MOST_SHOWN = 5;

/** True, or the error's message. */
function selfTestOf(library) {
  try {
    return library.selfTest();
  } catch (error) {
    return error.message;
  }
}

/**
 * Runs the lines `rounds` times, since a fault in an optimising compiler shows only once code is
 * warm. The report counts the right outputs, and shows the first wrong ones.
 */
export function repeat(library, workloads, { lines, outputs, rounds }) {
  const report = { selfTest: selfTestOf(library), right: 0, wrong: [] };
  const runLine = interpreter(library, workloads);
  for (let round = 1; round <= rounds && report.wrong.length === 0; round++) {
    for (let i = 0; i < lines.length; i++) {
      const output = runLine(lines[i]);
      if (output === outputs[i]) report.right++;
      else if (report.wrong.length < MOST_SHOWN) {
        const [line, got, expected] = [lines[i], output, outputs[i]].map((text) =>
          text.slice(0, 400),
        );
        report.wrong.push({ round, line, got, expected });
      }
    }
  }
  report.selfTest = selfTestOf(library);
  return report;
}

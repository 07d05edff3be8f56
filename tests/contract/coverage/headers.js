// The public C functions, as the headers declare them.
import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = 'src/include/samebits';

/** Each header's text, by its path. */
export const HEADERS = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [
    `${FOLDER}/${name}`,
    readFileSync(`${FOLDER}/${name}`, 'utf8'),
  ]),
);

/** A header's functions. One is `described` if a comment comes before it in its paragraph. */
export const functionsIn = (header) =>
  header
    .replace(/\/\*[\s\S]*?\*\//g, '/**/')
    .split('\n\n')
    .flatMap((paragraph) =>
      Array.from(paragraph.matchAll(/^(?![\s#]).*?\b(sb_\w+)\(/gm), ({ 1: name, index }) => ({
        name,
        described: /^\/\*/m.test(paragraph.slice(0, index)),
      })),
    );

// Whether the JS reference names a member. Members are named as in members.js.

const spansOf = (text) => Array.from(text.matchAll(/`([^`]+)`/g), ([, span]) => span);

/** A page's paragraphs and table rows, each with the text that says what its section is about. */
function passagesOf(page) {
  const subjects = [];
  return page
    .replace(/^```[\s\S]*?^```$/gm, '')
    .split(/^(?=#+ )/m)
    .flatMap((section) => {
      const [, marks = '#', heading = ''] = section.match(/^(#+) (.*)/) ?? [];
      const made = spansOf(section).flatMap((span) => span.match(/^new (\w+)\(/)?.[1] ?? []);
      // A section is about the classes in its heading, those it makes, and those of its parents.
      subjects.length = marks.length;
      subjects[marks.length - 1] = [...(heading.match(/\w+/g) ?? []), ...made];
      return section.split(/\n\n|\n(?=\|)/).map((text) => {
        const only = text.match(/`(\w+)` only/)?.[1];
        const named = text.startsWith('|') ? [] : spansOf(text);
        return {
          text,
          spans: spansOf(text),
          classes: only ? [only] : [...subjects.flat(), ...named],
        };
      });
    });
}

/** The names that these pages omit. `pages.math` is that of the math entry. */
export function omittedBy({ math = '', ...pages }, names) {
  const passages = Object.values(pages).flatMap(passagesOf);
  const shows = (pattern, among = passages) =>
    among.some(({ spans }) => spans.some((span) => new RegExp(pattern).test(span)));
  // At the start of a span, or after an instance such as `rng.`, but not after another class.
  const bare = (member) => `(^|^[a-z]\\w*\\.|^\\.)${member}\\b`;

  return names.filter((name) => {
    if (name.startsWith('new ')) return !shows(`^${name}\\(`);
    const [owner, member] = name.split(/[.#](.*)/);
    if (owner === 'math') return !shows(bare(member), passagesOf(math));
    if (member === undefined) {
      const isMethodToo = names.some((other) => other.endsWith(`#${name}`));
      return !shows(isMethodToo ? `^${name}\\(rng\\b` : `^${name}\\b`);
    }
    const about = passages.filter(({ classes }) => classes.includes(owner));
    if (member === 'Symbol.iterator') return !about.some(({ text }) => /\biterable\b/.test(text));
    return !shows(`\\b${owner}\\.${member}\\b`) && !shows(bare(member), about);
  });
}

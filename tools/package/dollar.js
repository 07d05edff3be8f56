// Build scripts often inline a bundle with `html.replace(marker, bundle)`, which gives `$&` and its
// like a meaning. So no file that we minify may hold one.

/** A statement that keeps esbuild from naming a variable `$`, as it seems to be a global. */
export const RESERVE_DOLLAR = 'typeof $;';

/** @param {string} name @param {string} text */
export function checkDollars(name, text) {
  const found = text.match(/.{0,20}\$[$&'`].{0,20}/);
  if (found) throw new Error(`${name} would be damaged by String.replace, at: ${found[0]}`);
}

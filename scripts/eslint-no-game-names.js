/** An id such as "odd-note", also as a title ("Odd Note") or in a name ("oddNote"). */
function patternFor(id) {
  const words = id.split('-');
  const capitalised = (word) => word[0].toUpperCase() + word.slice(1);
  const anyCase = (word) => `(?:${word}|${capitalised(word)})`;
  const asName = [...words.slice(0, -1).map(anyCase), capitalised(words.at(-1))].join('[ -]?');
  return `${id}|${asName}|${words.join('_').toUpperCase()}`;
}

/**
 * An ESLint rule that refuses a game's name anywhere in a file. An id that is also an `everyday`
 * word is refused only as a route.
 */
export const noGameNames = {
  meta: { type: 'problem', schema: [{ type: 'object' }] },
  create({ options: [{ games, everyday }], sourceCode, report }) {
    const patterns = games.map((id) => (everyday.includes(id) ? `#/${id}` : patternFor(id)));
    return {
      Program() {
        for (const match of sourceCode.text.matchAll(new RegExp(patterns.join('|'), 'g'))) {
          report({
            loc: sourceCode.getLocFromIndex(match.index),
            message: `Only a game's own folder may name it: "${match[0]}".`,
          });
        }
      },
    };
  },
};

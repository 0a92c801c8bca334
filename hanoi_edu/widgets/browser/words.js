/** The browser's half of hanoi_edu.locales. */

/**
 * @typedef {{language: string, sentences: Record<string, string[]>, forms: string}} Catalogue
 * @typedef {Record<string, string | number>} Blanks
 * @typedef {ReturnType<typeof translator>} Words
 */

/**
 * Take the two functions out by name, so that their sentences are found for translation.
 * @param {Catalogue} catalogue
 */
export function translator({ language, sentences, forms }) {
  /** @param {string} sentence @param {Blanks} blanks */
  const fill = (sentence, blanks) =>
    sentence.replace(/\{(\w+)\}/g, (_, name) => blanks[name].toLocaleString(language));
  return {
    language,
    /** @param {string} sentence @param {Blanks} blanks */
    tr: (sentence, blanks = {}) => fill(sentences[sentence]?.[0] ?? sentence, blanks),
    /** @param {string} one @param {string} many @param {number} n @param {Blanks} blanks */
    trn: (one, many, n, blanks = {}) => {
      const form = Number(forms[n < 200 ? n : 100 + (n % 100)]);
      return fill(sentences[one]?.[form] ?? (n === 1 ? one : many), { n, ...blanks });
    },
  };
}

const CJK = String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}]`
const CLOSING = String.raw`.,;:!?"')`

// Compatibility folding would turn 10² into 102 and ㊗ into 祝, so it leaves such characters alone.
const FOLDABLE = /[^\p{No}\p{Extended_Pictographic}\u2070-\u209f]+/gu
const INVISIBLE = /\u00ad|\u200b|\u2060|\ufeff|\ufe0e|\ufe0f/gu
const CJK_PUNCTUATION = /[、。・「」『』《》〈〉【】]/gu
const JOINS_WORDS = /(?<=[\p{L}\p{M}])[,;](?=\p{L})|(?<=[\p{L}\p{M}]{2})[-‐–—](?=\p{L}[\p{L}\p{M}])/gu
const ENDS_CJK_SENTENCE = new RegExp(`(?<=[${CLOSING}])(?=${CJK})`, 'gu')
const SPACE_BESIDE_CJK = new RegExp(`(?<=${CJK}) | (?=${CJK})`, 'gu')
const WORDLIKE = /[\p{L}\p{N}\p{So}]/u
const WORD_EDGES = new RegExp(`^["'(¿¡]+|(?<![${CLOSING}/])[${CLOSING}।؟،]+$`, 'gu')

/**
 * Two queries have the same key only if they ask the same thing. The key ignores case, width, Unicode normalisation,
 * spacing and the punctuation of a sentence. It keeps every other symbol and mark: `C++` is not `C#`, `.env` is not
 * `env`, and `1.5` is not `1,5`. In doubt it keeps the difference, since a spent read costs less than a wrong answer.
 */
export function queryKey(query: string): string {
  const words = query
    .replace(INVISIBLE, '')
    .replace(FOLDABLE, (run) => run.normalize('NFKC'))
    .toLowerCase()
    .normalize('NFC')
    .replace(/[‘’]/gu, "'")
    .replace(/[“”«»]/gu, '"')
    .replace(CJK_PUNCTUATION, ' ')
    .replace(JOINS_WORDS, ' ')
    .replace(ENDS_CJK_SENTENCE, ' ')
    .split(/\s+/u)
    .filter(Boolean)
    // Punctuation that stands alone is the subject, as in "the ?? operator".
    .map((word) => (WORDLIKE.test(word) ? word.replace(WORD_EDGES, '') : word))
  if (words.length > 1 && words.at(-1) === '?') words.pop()
  return words.join(' ').replace(SPACE_BESIDE_CJK, '') || query.trim()
}

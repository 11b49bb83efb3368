import { QUERY_CHARACTERS } from '../Variable/Limits.ts'

const CJK = String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\p{scx=Bopomofo}]`
const WORDLIKE = /[\p{L}\p{M}\p{N}\p{So}]/u
// Punctuation belongs to the sentence only after a word. Anywhere else it is the subject, as in "the ?? operator".
const WORD_END = String.raw`${WORDLIKE.source}[+#%)\]>"']*`

// Compatibility folding would turn 10² into 102, Aᵀ into AT, ℝ into R and ㊗ into 祝, so it leaves these alone.
const FOLDABLE = /[^\p{No}\p{Extended_Pictographic}\u2070-\u209f[\p{Lm}--[\uff00-\uffef]]ℂℍℕℙℚℝℤ]+/gv
const INVISIBLE = /\u00ad|\u200b|\u2060|\ufeff|\ufe0e|\ufe0f|\p{Bidi_Control}/gu

const CJK_STOP = new RegExp(`(?<=${WORD_END}[」』》〉】]? ?)[、。・]`, 'gu')
const CJK_QUOTED = /[「『《〈【]([^「『《〈【」』》〉】]+)[」』》〉】]/gu
// Only a pair is dropped: a lone mark is part of its word, as in 'a, f' and 5".
const ENCLOSED = new RegExp(
  String.raw`(?<=^|[ ,;]|${CJK})(?:"[^"]+"|'[^']+'|\([\p{L}\p{M}\p{N} ]+\))(?=$|[ .,;:?]|${CJK})`,
  'gu',
)
const JOINS_WORDS = /(?<=[\p{L}\p{M}])[,;](?=\p{L})|(?<=[\p{L}\p{M}]{2})[-‐–—](?=\p{L}[\p{L}\p{M}])/gu
const STOP = new RegExp(`(?<=${WORD_END})[.,;:।۔։،](?=$| |${CJK})`, 'gu')
// Elsewhere these marks are code: save!, vec! and "int? field".
const QUESTION_OR_CRY = new RegExp(String.raw`^¿(?=\p{L})|(?<=${WORD_END} ?)[?؟]$|(?<=${CJK} ?)!$`, 'gu')
const SPACE_BESIDE_CJK = new RegExp(`(?<=${CJK}) | (?=${CJK})`, 'gu')

function tidySpaces(text: string): string {
  return text.replace(/\s+/gu, ' ').trim()
}

/** Removes the differences that a keyboard or an editor makes: case, width, normalisation and the style of quotes. */
function foldCharacters(query: string): string {
  return query
    .replace(INVISIBLE, '')
    .replace(FOLDABLE, (run) => run.normalize('NFKC'))
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .normalize('NFC')
    .replace(/[‘’]/gu, "'")
    .replace(/[“”„«»]/gu, '"')
}

function dropSentencePunctuation(text: string): string {
  const unquoted = text
    .replace(CJK_STOP, ' ')
    .replace(CJK_QUOTED, ' $1 ')
    .replace(ENCLOSED, (pair) => (WORDLIKE.test(pair) ? pair.slice(1, -1) : pair))
  return tidySpaces(unquoted).replace(QUESTION_OR_CRY, '').replace(JOINS_WORDS, ' ').replace(STOP, ' ')
}

/**
 * Two queries have the same key only if they ask the same thing. The key ignores case, width, Unicode normalisation,
 * spacing and the punctuation of a sentence. It keeps every other symbol and mark: `C++` is not `C#`, `.env` is not
 * `env`, and `1.5` is not `1,5`. In doubt it keeps the difference, since a spent read costs less than a wrong answer.
 */
export function queryKey(query: string): string {
  // Normalising a run of combining marks takes quadratic time, and the Sources refuse such a query anyway.
  if (query.length > QUERY_CHARACTERS) return query
  const words = dropSentencePunctuation(tidySpaces(foldCharacters(query)))
  return tidySpaces(words).replace(SPACE_BESIDE_CJK, '') || query.trim()
}

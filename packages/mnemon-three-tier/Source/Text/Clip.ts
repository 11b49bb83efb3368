const graphemes = new Intl.Segmenter('und', { granularity: 'grapheme' })

/** False for text that is only spaces and ellipses, which is all that a Source leaves when its own budget runs out. */
export function saysSomething(text: string): boolean {
  return /[^\s…]/u.test(text)
}

/**
 * Well-formed text of at most `limit` UTF-16 units. A cut falls between graphemes and ends in an ellipsis, which
 * counts toward the limit. Gives '' where nothing but the ellipsis would fit.
 */
export function clip(text: string, limit: number): string {
  const whole = (text.length > limit ? text.trimStart() : text).toWellFormed()
  if (whole.length <= limit) return whole
  // A boundary depends on the code point that follows it, so the segmenter sees one unit past the limit.
  const end = graphemes.segment(whole.slice(0, limit + 1)).containing(limit - 1)?.index ?? 0
  const head = whole.slice(0, end)
  return saysSomething(head) ? `${head}…` : ''
}

// Preloaded into pyright. For each answer in a stub, such as `len`, it walks the import graph in search of the source
// behind it. That is nearly all of its work, has no setting, and concerns only targets outside the corpus.
import { registerHooks } from 'node:module'

const search = '}findDeclarations(e){'

registerHooks({
  load(url, context, next) {
    const loaded = next(url, context)
    if (!url.endsWith('/pyright-internal.js')) return loaded
    const [before, after, ...more] = String(loaded.source).split(search)
    if (after === undefined || more.length > 0) throw new Error(`this pyright does not have one ${search}`)
    return { ...loaded, source: `${before}${search}return[];${after}` }
  },
})

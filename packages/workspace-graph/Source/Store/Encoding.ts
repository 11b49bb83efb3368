import { deserialize, serialize } from 'node:v8'
import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib'
import type { FileFacts } from '../Facts/Facts.ts'

const COMPRESSION = { params: { [constants.ZSTD_c_compressionLevel]: 1, [constants.ZSTD_c_checksumFlag]: 1 } }

/** The form in which facts leave the parser and lie in the cache. */
export function encodeFacts(facts: FileFacts): Uint8Array {
  return zstdCompressSync(serialize(facts), COMPRESSION)
}

/** @throws when the bytes are damaged. */
export function decodeFacts(bytes: Uint8Array): FileFacts {
  const facts = deserialize(zstdDecompressSync(bytes)) as FileFacts
  // These arrive as views, which would keep the whole serialized form alive.
  return { ...facts, code: facts.code.slice(), sites: facts.sites.slice(), renames: facts.renames.slice() }
}

/** A `mod name;` item. */
export interface ModuleItem {
  name: string
  /** The inline modules around it, outermost first. */
  within: string[]
  /** From `#[path]`. */
  path?: string
  /** From `#[macro_use]`. */
  sharesMacros?: boolean
}

/** What a file adds to its crate's tree. It travels as the file's `packageName`, so the resolver follows its changes. */
export interface Outline {
  modules: ModuleItem[]
  exportsMacros: boolean
}

/** The specifiers that the extractor writes and the resolver reads. */
export const Request = {
  Crate: 'crate',
  Parent: 'super',
  /** The files whose macros `#[macro_use]` spreads through the crate. */
  SharedMacros: 'shared macros',
  /** In a crate root: the files with a `#[macro_export]`. */
  ExportedMacros: 'exported macros',
  /** Followed by the item's `keyOf`. */
  Module: 'mod ',
  /** Followed by a crate's name. */
  Extern: 'extern ',
  /** Followed by a path; it leads to the last file on that path. */
  Use: 'use ',
} as const

export function keyOf({ name, within, path }: ModuleItem): string {
  return [...within, name].join('::') + (path === undefined ? '' : ` at ${path}`)
}

export function writeOutline(outline: Outline): string {
  return outline.modules.length > 0 || outline.exportsMacros ? JSON.stringify(outline) : ''
}

export function readOutline(text: string): Outline {
  return text === '' ? { modules: [], exportsMacros: false } : (JSON.parse(text) as Outline)
}

/** `Context` stays a type from outside, so that each `declare module` of the workspace adds to it. */
function cordis(specifier: string, name: string): string {
  return `
import { Context as ${name}Context, Service as ${name}Service } from '${specifier}'
declare module '${specifier}' {
  interface Context {
    root: ${name}Context
    get<K>(name: K): ${name}Context[K]
    inject(services: any, apply: (scope: ${name}Context) => any): any
  }
}
declare namespace ${name} { class Service extends ${name}Service { ctx: ${name}Context } }
export { ${name} as 'module ${specifier}' }
`
}

/**
 * The part of the prelude for packages through which a workspace's own values travel. Each is exported as
 * `module <specifier>`, and what it does not list is from outside like anything else of that package.
 */
export const libraries = cordis('cordis', 'cordis') + cordis('@deepseek-ai/cordis', 'harness')

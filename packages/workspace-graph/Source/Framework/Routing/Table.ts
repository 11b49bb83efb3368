import type { Handler, Middleware, Route, Wiring } from '../../Interface/Wiring.ts'
import { handlerOf, middlewareOf, nodeAround } from '../Handlers.ts'
import type { Run } from '../Run/Run.ts'
import { as, DEFAULTED, HOLE, isLive, type Site, type Value } from '../Run/Value.ts'
import { pathIn, Pattern, shown } from './Pattern.ts'
import { ANY, type RouteEntry, type Router, type Style, type UseEntry } from './Router.ts'

export interface Row {
  readonly route: Route
  readonly pattern: Pattern
  readonly root: Router
  readonly style: Style
  readonly name: string | undefined
  /** Where all that is unknown is one setting before the application's paths: its pattern while that is empty. */
  readonly unprefixed: Pattern | undefined
}

interface Use {
  readonly prefix: string
  readonly middleware: readonly Value[]
  readonly isGlobal?: boolean
  readonly isExact?: boolean | undefined
  readonly except?: readonly string[]
}

interface Above {
  readonly root: Router
  readonly prefix: string
  readonly within: string
  readonly namespace: string
  readonly uses: readonly Use[]
  readonly routers: readonly Router[]
}

interface CatchAll {
  readonly row: Row
  readonly chain: readonly Value[]
  passesOn?: boolean
}

const MOST_ROWS = 50_000

function joined(prefix: string, written: string, style: Style): string {
  if (written.includes(DEFAULTED) || prefix.includes(DEFAULTED))
    return DEFAULTED + joined(prefix.replaceAll(DEFAULTED, ''), written.replaceAll(DEFAULTED, ''), style)
  if (style.isBare) return prefix + written
  if (written === '' || (written === '/' && !style.keepsSlash)) return prefix
  // A computed part brings its own slash, or is nothing.
  return `${prefix.replace(/\/+$/, '')}${written.startsWith(HOLE) ? '' : '/'}${written.replace(/^\/+/, '')}`
}

function catches({ route, pattern }: Row, marked: string): boolean {
  const path = marked.replace(DEFAULTED, '')
  return route.path === path || (route.path.includes('*') && pattern.fits(path))
}

/** Whether middleware runs for every request to the route at `path`. */
function covers({ prefix, isExact, except = [] }: Use, path: string, { notation }: Style): boolean {
  const start = prefix.replace(DEFAULTED, '').replace(/\/?\*?$/, '')
  if (except.some((each) => path.startsWith(each))) return false
  if (start.search(notation.find) === -1) return isExact ? path === (start || '/') : `${path}/`.startsWith(`${start}/`)
  const head = isExact ? path : path.split('/', start.split('/').length).join('/')
  return new Pattern(start, notation).fits(head.replace(notation.find, HOLE))
}

const isProduct = ({ origin, file, isServed }: Site): boolean =>
  isLive(origin) && !origin.isTest && (isServed ?? !file.isTest)
const siteKey = ({ route }: Row): string => `${route.file.path}:${route.line} ${route.node.id}`

/** What matching needs of a row. */
type Fit = Pick<Row, 'route' | 'pattern' | 'style' | 'unprefixed'> & { readonly root: unknown }

function matching<Own extends Fit>(rows: readonly Own[], method: string, url: string): Own[] {
  const path = pathIn(url)
  const takes = ({ method: own }: Route): boolean =>
    method === '' || own === method || own === ANY || own === '…' || (method === 'HEAD' && own === 'GET')
  const fitting = rows.filter(
    ({ route, pattern }) => takes(route) && pattern.fits(path) && (route.isComplete || /\w/.test(pattern.outline)),
  )
  const sureness = (row: Fit): number => (row.route.isComplete ? 2 : Number(row.unprefixed?.fits(path) ?? false))
  const exactness = ({ pattern, route }: Fit): string => {
    const isSpelled = path.includes(HOLE) && pattern.outline === path.replace(/(?<=.)\/$/, '')
    return `${Number(!isSpelled)}${Number(route.path.endsWith('/') !== path.endsWith('/'))}`
  }
  const keyOf = (row: Fit): string =>
    `${row.pattern.rank.padEnd(40, '0')}${exactness(row)}${Number(row.route.method !== method)}`
  const byKey = (key: (row: Fit) => string) => (one: Fit, other: Fit) =>
    key(one) < key(other) ? -1 : Number(key(one) > key(other))
  // In a framework that tries routes in order, a final slash still decides where the framework heeds it.
  // A catch-all takes any ending, and keeps its place in the order.
  const orderKey = (row: Fit): string =>
    row.style.keepsSlash && row.pattern.hasText ? exactness(row) : `${exactness(row)[0]}0`
  return [...Map.groupBy(fitting, ({ root }) => root).values()]
    .map((own) => own.toSorted(byKey(own[0]!.style.isOrdered ? orderKey : keyOf)))
    .toSorted(([one], [other]) => byKey(keyOf)(one!, other!))
    .flat()
    .toSorted((one, other) => sureness(other) - sureness(one))
}

function matcherOf(rows: readonly Fit[]): Wiring['routesFor'] {
  return (method, url) => matching(rows, method, url).map(({ route }) => route)
}

/** The routes of applications, with every prefix applied. */
export class Table {
  /** The product's. */
  readonly rows: readonly Row[]
  private readonly run: Run
  private readonly byRoot = new Map<Router, Row[]>()
  private readonly handlers = new Map<unknown, Handler | undefined>()
  private readonly middleware = new Map<Value, ReturnType<typeof middlewareOf>>()
  private readonly unmounted = new Set<Router>()
  private size = 0
  private isFull = false

  constructor(run: Run) {
    this.run = run
    const routers = run.findings.routers.filter(({ site }) => isLive(site.origin))
    const mounts = routers.flatMap(({ entries }) => entries.filter((entry) => entry.kind === 'mount'))
    const mounted = new Set(mounts.filter(({ site }) => isProduct(site)).map(({ router }) => router))
    const lost = run.findings.doubts.filter(
      ({ kind, site }) => kind === 'mount' && isProduct(site) && !site.origin.lacksArguments,
    )
    const rows = routers
      .filter((router) => isProduct(router.site) && !mounted.has(router))
      .flatMap((root) => {
        // It may be the very router that could not be followed to its mount.
        const mayBeLost = lost.length > 0 && lost.every(({ site }) => site.file !== root.site.file)
        const isServed = root.standing === 'app' || (root.standing === 'either' && !mayBeLost)
        if (!isServed) this.unmounted.add(root)
        return this.flatten(root, isServed ? '' : HOLE, isProduct)
      })
    const settled = new Set(rows.filter(({ route }) => route.isComplete).map(siteKey))
    const kept = rows.filter((row) => row.route.isComplete || !settled.has(siteKey(row)))
    this.rows = [...Map.groupBy(kept, (row) => `${row.route.label} ${siteKey(row)}`).values()].map(([row]) => row!)
  }

  /** The routes that fit, the one that answers first, and those with an unknown part last. With an `app`, only those that it serves. */
  match(method: string, url: string, app?: Router): Row[] {
    return matching(app ? this.servedBy(app) : this.rows, method, url)
  }

  /** The same for the product's routes. It holds nothing of the run, which can be as large as the graph. */
  matcher(): Wiring['routesFor'] {
    const ids = new Map(this.rows.map(({ root }, at) => [root, at]))
    return matcherOf(
      this.rows.map(({ route, pattern, style, unprefixed, root }) => ({
        route,
        pattern,
        style,
        unprefixed,
        root: ids.get(root),
      })),
    )
  }

  private servedBy(app: Router): Row[] {
    if (!this.byRoot.has(app))
      this.byRoot.set(
        app,
        this.flatten(app, '', ({ origin }) => isLive(origin)),
      )
    return this.byRoot.get(app)!
  }

  private flatten(root: Router, prefix: string, counts: (site: Site) => boolean): Row[] {
    const rows: Row[] = []
    const catchAlls: CatchAll[] = []
    const visit = (router: Router, above: Above): void => {
      if (above.routers.includes(router) || this.isFull) return
      if (++this.size > MOST_ROWS) {
        this.isFull = true
        return void this.run.findings.doubts.push({ kind: 'limit', site: root.site, cause: 'too many routes' })
      }
      const { style } = router
      const entries = router.entries.filter(({ site }) => counts(site))
      const at = (path: string): string => joined(above.prefix, path, style)
      const own = entries.filter((entry) => entry.kind === 'use')
      const useOf = ({ path, middleware, except }: UseEntry): Use => ({
        prefix: at(path),
        middleware,
        isGlobal: router === root && /^\/?\*?$/.test(path),
        isExact: style.usesExactPaths && path !== '' && !path.endsWith('*'),
        except: except.map(at),
      })
      let uses = [...above.uses, ...(style.wrapsAll ? own : []).map(useOf)]
      for (const entry of entries) {
        if (entry.kind === 'route') {
          const isCatchAll = style.passesOn && entry.methods[0] === ANY
          const before = isCatchAll ? [] : catchAlls.filter((each) => catches(each.row, at(entry.path)))
          for (const each of before) each.passesOn = true
          const passed = before.map(({ chain }) => ({ prefix: '', middleware: chain }))
          const [row, ...more] = this.rowsOf(entry, style, { ...above, uses: [...uses, ...passed] })
          if (row) rows.push(row, ...more)
          if (row?.route.isComplete && isCatchAll)
            catchAlls.push({ row, chain: [...entry.middleware, entry.handler as Value] })
        } else if (entry.kind === 'use') uses = style.wrapsAll ? uses : [...uses, useOf(entry)]
        else {
          const child = entry.router
          visit(child, {
            root,
            prefix: joined(at(entry.path), entry.replacesPrefix ? '' : child.prefix, child.style),
            within: entry.within === undefined ? above.within : at(entry.within),
            namespace: above.namespace + (entry.namespace ? `${entry.namespace}:` : ''),
            uses: [...uses, { prefix: '', middleware: entry.middleware }],
            routers: [...above.routers, router],
          })
        }
      }
    }
    visit(root, {
      root,
      prefix: joined(prefix, root.prefix, root.style),
      within: '',
      namespace: '',
      uses: [],
      routers: [],
    })
    return rows.filter((row) => !catchAlls.some((each) => each.passesOn && each.row === row))
  }

  private rowsOf(entry: RouteEntry, style: Style, { root, prefix, within, namespace, uses }: Above): Row[] {
    const { file, line } = entry.site
    const marked = joined(prefix, entry.path, style)
    const via = `${style.name} route${marked.includes(DEFAULTED) ? ', with default settings' : ''}`
    const full = marked.replace(DEFAULTED, '').replace(/^(?![/\uFFFC])/, '/')
    if (!full.startsWith(within.replace(DEFAULTED, '')) && !within.includes(HOLE)) return []
    this.size += entry.methods.length
    const handler = this.handlerOf(entry.handler) ?? { node: nodeAround(file, line), span: [line, line] as const }
    const decorated = style.hasDecorators ? as('function', entry.handler as Value) : undefined
    const decorators = decorated ? this.run.calls.marksOf(decorated) : []
    const pattern = new Pattern(style.widen?.(full) ?? full, style.notation, style.ignoresCase)
    const reaching = (values: readonly Value[], reach: Middleware['reach']): Middleware[] =>
      values.flatMap((value) => this.middlewareOf(value) ?? []).map((each) => ({ ...each, reach }))
    const middleware = [
      ...uses.flatMap((use) =>
        covers(use, full, style) ? reaching(use.middleware, use.isGlobal ? 'application' : 'group') : [],
      ),
      ...reaching([...entry.middleware, ...decorators], 'route'),
    ].filter(({ name }, at, all) => all.findIndex((other) => other.name === name) === at)
    const rest = this.unmounted.has(root) ? undefined : /^\/?\uFFFC\/?([^\uFFFC]+)$/.exec(full)?.[1]
    const unprefixed = rest === undefined ? undefined : new Pattern(`/${rest}`, style.notation)
    const path = shown(full).replace(/\uFFFC+/g, '…')
    return entry.methods.map((written) => {
      const method = written.replace(HOLE, '…')
      const isComplete = !full.includes(HOLE) && written !== HOLE
      const label = `${method} ${path}`
      const route = {
        ...handler,
        file,
        line,
        label,
        via,
        method,
        path,
        isComplete,
        isLoose: pattern.isLoose,
        middleware,
      }
      return { route, pattern, unprefixed, root, style, name: entry.name && namespace + entry.name }
    })
  }

  private handlerOf(handler: RouteEntry['handler']): Handler | undefined {
    if (handler && typeof handler === 'object' && 'node' in handler) return handler
    if (!this.handlers.has(handler)) this.handlers.set(handler, handlerOf(this.run, handler))
    return this.handlers.get(handler)
  }

  private middlewareOf(value: Value): ReturnType<typeof middlewareOf> {
    if (!this.middleware.has(value)) this.middleware.set(value, middlewareOf(this.run, value))
    return this.middleware.get(value)
  }
}

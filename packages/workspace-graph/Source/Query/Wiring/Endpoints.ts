import { counted, someOf } from '../../Base/Wording.ts'
import type { Relation } from '../../Interface/Answers.ts'
import type { GraphNode } from '../../Interface/CodeGraph.ts'
import type { Endpoint, Route, Spot } from '../../Interface/Wiring.ts'
import type { WorkspaceView } from '../../Interface/WorkspaceView.ts'
import { bestFirst, descendantsOf, remoteness } from '../Nodes.ts'
import type { Link } from '../Relations/Relations.ts'
import { narrowedTo } from '../Relations/Wires.ts'
import { exactSubject, type Subject } from '../Subject/Exact.ts'
import { withOwnGuardsFirst } from './Guards.ts'
import { isUnwiredOverview } from './Routes.ts'

export const METHOD = 'GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|ANY|WEBSOCKET'
export const URL = String.raw`(?:https?:\/\/[^\s/]+|localhost(?::\d+)?|[\w.]+:\d+|…)\/\S*|\/\S*`
const ALONE = new RegExp(`^(?:(${METHOD})\\s+(\\S+)|(${URL}))(?:\\s+HTTP\\/[\\d.]+)?$`, 'i')
/** A proxy or a context path may put this many segments before an application's own. */
const MOST_STRIPPED = 2
const MOST_SEGMENTS = 12

const isNamed = ({ path }: Route): boolean => /\/\w/.test(path)
const isCatchAll = (route: Route): boolean => !isNamed(route) && /\*|<path:|:path\}|\.\.\./.test(route.path)

export const placeOf = ({ file, line }: Spot): string => `${file.path}:${line}`

function subjectAt(endpoints: readonly Endpoint[], caveat?: string): Subject {
  const [endpoint] = endpoints
  return { nodes: [...new Set(endpoints.map(({ node }) => node))], endpoint: endpoint!, ...(caveat && { caveat }) }
}

/** `/checks/<some uuid>/pause` is one word. */
export function withPlainPlaceholders(text: string): string {
  return text.replace(/(?<=\/)(?:<[\w -]{1,40}>|\$?\{\{?[\w .-]{1,40}\}\}?|\[[\w -]{1,40}\])/g, (placeholder) =>
    /\s|\{\{/.test(placeholder) ? '{value}' : placeholder,
  )
}

/** What a URL, a route, or the name of an event or a job leads to. */
export function wiredSubject(view: WorkspaceView, query: string): Subject | undefined {
  if (isUnwiredOverview(view, query)) return undefined
  const text = query.replace(/^([`'"])(.*)\1$/s, '$2')
  const [, method = '', first, second] = ALONE.exec(withPlainPlaceholders(text)) ?? []
  const url = first ?? second
  const route = url?.includes('/') ? routeSubject(view, method, url) : undefined
  return route ?? eventSubject(view, text, text !== query)
}

export function routeSubject(view: WorkspaceView, verb: string, written: string): Subject | undefined {
  const method = verb.toUpperCase().replace('ANY', '')
  const url = written.replace(/^(?:localhost(?::\d+)?|[\w.]+:\d+)(?=\/)/, '')
  const wiring = view.graph.wiring()
  if (wiring.routes.length === 0) return undefined
  const routes = wiring.routesFor(method, url)
  const mayBeFile = method === '' && url.length > 1 && (/\.\w+(?::\d+)?$/.test(url) || !routes.some(isNamed))
  if (mayBeFile && exactSubject(view, url)) return undefined
  const [best] = routes
  if (best && isCatchAll(best) && best.path !== url) {
    const path = url.replace(/[?#].*/s, '')
    const [meant] = wiring.routesFor(method, path.endsWith('/') ? path.slice(0, -1) : `${path}/`)
    if (meant && isNamed(meant))
      return subjectAt([meant], `this route differs by its final slash; as written, ${best.label} answers`)
  }
  if (best) {
    // What a less specific route would also take is no rival.
    const rivals = routes.filter(({ path, via }) => path === best.path || via !== best.via).slice(0, 8)
    const caveat = doubtOn(best, routes)
    if (isNamed(best) || best.path === url || method !== '') return subjectAt(rivals, caveat)
  }
  const others = method === '' ? [] : wiring.routesFor('', url).filter(isNamed)
  if (others.length > 0) {
    const caveat = `no route takes ${method} there, only ${someOf(
      others.map(({ label }) => label),
      5,
    )}`
    return { nodes: [], caveat, near: [...new Set(others.map(({ node }) => node))] }
  }
  const segments = url
    .replace(/^https?:\/\/[^/]*/, '')
    .split('/')
    .filter(Boolean)
  for (let count = 1; count <= Math.min(MOST_STRIPPED, segments.length - 1); count++) {
    const [found] = wiring
      .routesFor(method, segments.slice(count).join('/'))
      .filter(({ path }) => path.startsWith(`/${segments[count]}`))
    const prefix = `/${segments.slice(0, count).join('/')}`
    if (found) return subjectAt([found], `no route fits; this one does if a proxy or a setting adds ${prefix}`)
  }
  for (const [at, segment] of segments.slice(0, MOST_SEGMENTS).entries()) {
    const found = wiring.routesFor(method, segments.with(at, '{value}').join('/')).find(isNamed)
    if (found?.isComplete) return subjectAt([found], `no route fits; this one does with another value for ${segment}`)
  }
  if (best) return subjectAt([best], doubtOn(best, routes))
  if (method === '') return undefined
  const word = segments.findLast((segment) => /^[a-z][\w-]+$/i.test(segment)) ?? '\0'
  const near = wiring.routes.filter(({ path }) => path.includes(word)).slice(0, 5)
  const hint =
    near.length > 0
      ? `; near: ${someOf(
          near.map(({ label }) => label),
          3,
        )}`
      : ''
  const computed = wiring.routes.filter(({ isComplete }) => !isComplete).map(placeOf)
  const unknown = computed.length > 0 ? `; a path is computed at ${someOf([...new Set(computed)], 3)}` : ''
  return {
    nodes: [],
    caveat: `no known route fits; "@routes" lists them${hint}${unknown}`,
    near: [...new Set(near.map(({ node }) => node))],
  }
}

function doubtOn(best: Route, routes: readonly Route[]): string | undefined {
  if (!best.isComplete) return `part of this route is computed, so it only may be the one: ${best.label}`
  if (isCatchAll(best) && !routes.some(isNamed)) return `only a catch-all takes this; "@routes" lists the others`
  const next = best.isLoose ? routes.find(({ path }) => path !== best.path) : undefined
  return next && `if this route's own test refuses the value, ${next.label} answers: ${next.node.id}`
}

/** A plain word is a symbol's name first, unless it is quoted. */
function eventSubject(view: WorkspaceView, name: string, isQuoted: boolean): Subject | undefined {
  const { listeners, emits } = view.graph.wiring()
  const own = bestFirst(
    listeners.filter(({ label }) => label === name),
    ({ file }) => -remoteness(file),
  )
  const sent = bestFirst(
    emits.filter(({ label }) => label === name),
    ({ file }) => -remoteness(file),
  )
  if (own.length + sent.length === 0) return undefined
  if (!isQuoted && (own.length === 0 || /^[\w$]+$/.test(name)) && exactSubject(view, name)) return undefined
  const places = [...new Set(sent.map(placeOf))]
  if (own.length === 0) {
    const caveat = `no listener of this event is known; the focus emits it, of ${someOf(places, 8)}`
    return { nodes: [sent[0]!.file.nodeAt(sent[0]!.line)], line: sent[0]!.line, caveat }
  }
  const wired = view.graph.wiring().wires.filter(({ role, endpoint }) => role === 'event' && endpoint === own[0])
  const apart = places.filter((place) => !wired.some(({ from, line }) => place === placeOf({ file: from.file, line })))
  const caveats = [
    own.length > 1 ? `${counted(own.length, 'listener')} of this name: ${someOf(own.map(placeOf), 8)}` : '',
    apart.length > 0 ? `also emitted, on an emitter that is not proved to be this one, at ${someOf(apart, 5)}` : '',
  ]
  return subjectAt(own, caveats.filter(Boolean).join('; '))
}

/** A node's links as they concern the route or listener that was asked for. */
export function linksAt(
  view: WorkspaceView,
  links: Map<Relation, Link[]>,
  endpoint: Endpoint | undefined,
): Map<Relation, Link[]> {
  if (!endpoint) return withOwnGuardsFirst(links)
  const { node, span } = endpoint
  const body: GraphNode[] = span ? [node, ...descendantsOf(node)] : []
  const edges = body.flatMap((part) => view.graph.outgoing(part))
  const inside = edges.filter(({ kind, line }) => kind !== 'contains' && line >= span![0] && line <= span![1])
  return withOwnGuardsFirst(narrowedTo(links, endpoint, new Set(inside.map(({ to }) => to))), endpoint)
}

import { expect, it } from 'vitest'
import { linksFrom } from '../../Source/Query/Relations/Relations.ts'
import { linksAt } from '../../Source/Query/Wiring/Endpoints.ts'
import { subjectWithWiring } from '../../Source/Query/Wiring/Task.ts'
import { buildGraph } from '../Support/BuildGraph.ts'

const files = {
  'settings.py': 'ROOT_URLCONF = "urls"\nMIDDLEWARE = ["guards.Timing", "guards.Teams"]',
  'guards.py': 'class Timing: ...\nclass Teams: ...\ndef authorize(view): ...',
  'billing.py': `def round_invoice_total(amount):
    raise ValueError("the invoice total cannot be negative")`,
  'urls.py': `from django.urls import path
from guards import authorize
def show(request): ...
@authorize
def halt(request): ...
urlpatterns = [path("checks/<code>", show), path("checks/<uuid:code>/pause", halt)]`,
}
const UUID = '550e8400-e29b-41d4-a716-446655440000'

it('finds the route in a placeholder, a question or a task', async () => {
  const { view } = await buildGraph(files)
  const ask = (query: string) => subjectWithWiring(view, query, ['Symbol'])
  for (const query of [
    'POST /checks/<some uuid>/pause',
    'POST /checks/{{ check id }}/pause',
    `localhost:8000/checks/${UUID}/pause`,
    'what runs for `/checks/<id>/pause`?',
    `Stopping is slow.\n\ncurl -X POST -H 'Key: 1' "https://example.com/checks/${UUID}/pause?now=1"\n${'More. '.repeat(60)}`,
  ])
    expect(ask(query).nodes[0]?.name, query).toBe('halt')
  expect(ask('POST /checks/7/pause').caveat).toBe('no route fits; this one does with another value for 7')

  const hits = (query: string) => ask(query).ranked!.hits.map(({ node }) => node.name)
  expect(hits('We should round the invoice total that GET /checks/7 gives to its callers').slice(0, 2)).toEqual([
    'show',
    'round_invoice_total',
  ])
  expect(
    hits('GET /checks/7 fails for me with:\nValueError: the invoice total cannot be negative').slice(0, 2),
  ).toEqual(['round_invoice_total', 'show'])
  expect(ask('Add GET /invoices/total, which should round the invoice total')).toMatchObject({
    nodes: [{ name: 'round_invoice_total' }],
    caveat: expect.stringContaining('no known route fits'),
  })
})

it("puts a handler's own guards first, and those of the whole application on one line", async () => {
  const { view } = await buildGraph(files)
  const { nodes, endpoint } = subjectWithWiring(view, `POST /checks/${UUID}/pause`, ['Symbol'])
  const links = linksAt(view, linksFrom(view, nodes[0]!), endpoint)
  expect(links.get('guarded by')).toMatchObject([
    { node: { name: 'authorize' } },
    { node: { name: 'Timing' }, remarks: [{ kind: 'wire' }, { nodes: [{ name: 'Teams' }] }] },
  ])
  expect(links.get('calls')).toEqual([])
})

it('leaves a task to its words where only an example serves the URL in it', async () => {
  const { view } = await buildGraph({
    'billing.py': files['billing.py'],
    'examples/hello.py': 'from flask import Flask\napp = Flask(__name__)\n@app.get("/hello")\ndef hello(): ...',
  })
  const { nodes } = subjectWithWiring(view, 'After GET /hello we fail to round the invoice total amount', ['Symbol'])
  expect(nodes[0]?.name).toBe('round_invoice_total')
})

it.each([
  [
    'Django',
    {
      'settings.py': 'ROOT_URLCONF = "urls"',
      'urls.py': `from django.urls import path, re_path
def stats(request): ...
def page(request): ...
urlpatterns = [path("api/stats/", stats), re_path(r".*", page)]`,
    },
  ],
  [
    'FastAPI',
    {
      'app.py': `from fastapi import FastAPI
app = FastAPI()
@app.get("/api/stats/")
def stats(): ...
@app.get("/{rest:path}")
def page(rest): ...`,
    },
  ],
])('lets a catch-all in %s answer only what no earlier route takes, and says so', async (_, app) => {
  const { view } = await buildGraph(app)
  const ask = (query: string) => {
    const { nodes, caveat } = subjectWithWiring(view, query, ['Symbol'])
    return [nodes[0]!.name, caveat]
  }
  expect(ask('GET /api/stats/')).toEqual(['stats', undefined])
  expect(ask('GET /api/stats')).toEqual(['stats', expect.stringContaining('differs by its final slash')])
  expect(ask('GET /api/unknown/')).toEqual(['page', expect.stringContaining('only a catch-all takes this')])
})

it('does not blame the slash where a catch-all comes first', async () => {
  const { view } = await buildGraph({
    'settings.py': 'ROOT_URLCONF = "urls"',
    'urls.py': `from django.urls import path, re_path
def late(request): ...
def page(request): ...
urlpatterns = [re_path(r".*", page), path("late/", late)]`,
  })
  for (const query of ['GET /late', 'GET /late/?next=/'])
    expect(subjectWithWiring(view, query, ['Symbol']).nodes[0]!.name).toBe('page')
})

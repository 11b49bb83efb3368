import { describe, expect, test } from 'vitest'
import { vue } from '../../Source/Language/Component/Component.ts'
import { buildGraph, crossFileEdges } from '../Support/BuildGraph.ts'
import { markedCalls } from '../Support/MarkedCalls.ts'

const shared = {
  'cart.ts': 'export class Cart { push() {} }\nexport class Queue { push() {} }\nexport function format() {}',
  'user-card.vue': '<!-- Shows one user. -->\n<template><p /></template>',
  'Badge.svelte': '<b>badge</b>',
}

const cases: Record<string, Record<string, string>> = {
  'Vue with script setup': {
    'App.vue': `<template>
  <UserCard v-if="a > b" /> <!-- -> user-card.vue:UserCard -->
  <template #row="{ shadowed }"><user-card /></template> <!-- -> UserCard -->
  <p @click="cart.push()">{{ format(1) }}</p> <!-- -> Cart.push format -->
  <p :title="'format()'">format() {{ shadowed() }}</p>
  <Badge /><Cart2 />
</template>
<!-- <script>broken(</script> -->
<script lang="ts">
import { Cart, Queue, format, format as shadowed } from './cart'
</script>
<script setup lang="ts" generic="T extends Array<string>">
import UserCard from './user-card.vue'
const cart: Cart = make()
cart.push() // -> Cart.push
new Queue().push() // -> Queue Queue.push
const list: Cart[] = []
list.push(cart)
</script>
<style>p { color: format() }</style>`,
  },
  'Vue with options': {
    'App.vue': `<script>
import Card from './user-card.vue'
import Badge from './Badge.svelte'
import { format } from './cart'
export default {
  components: { 'my-card': Card },
  methods: { go() { format() } }, // -> format
}
</script>
<template>
  <my-card /> <!-- -> UserCard -->
  <Badge>{{ format() }}</Badge>
</template>`,
  },
  Svelte: {
    'index.ts': "export { default as Badge } from './Badge.svelte'",
    'App.svelte': `<script module lang="ts">
  export function helper() {}
</script>
<svelte:head><script>window.x = <</script></svelte:head>
<script lang="ts">
  import * as ui from './index'
  import Badge from './Badge.svelte'
  import { Cart, format, format as item } from './cart'
  const cart = new Cart() // -> Cart
  const list: Cart[] = []
  list.push(cart)
</script>
<Badge onclick={() => { if (1 > 0) cart.push() }} /> <!-- -> Badge Cart.push -->
<ui.Badge title="a {format()}" /> <!-- -> Badge format -->
{#each list as item}{item()} it's {helper()}{/each} <!-- -> helper -->`,
    'main.ts': "import App, { helper } from './App.svelte'\nnew App(), helper() // -> App helper",
  },
}

describe('Vue and Svelte', { timeout: 60_000 }, () => {
  test.for(Object.keys(cases))('%s', async (name) => {
    const { found, marked } = await markedCalls({ ...shared, ...cases[name] })
    expect(found).toEqual(marked)
  })

  test('a component has callers, tests and a doc, and a tag with no import is counted', async () => {
    const { graph } = await buildGraph({
      ...shared,
      ...cases['Vue with script setup'],
      'card.test.ts': "import Card from './user-card.vue'\ntest('shows', () => { new Card() })",
    })
    const card = graph.node('Symbol:user-card.vue:UserCard')!
    expect([card.form, card.doc]).toEqual(['component', 'Shows one user.'])
    expect([...new Set(graph.callers(card).map(({ edge }) => edge.from.id))]).toEqual([
      'Symbol:App.vue:App',
      'Test:card.test.ts:shows',
    ])
    expect(graph.node('Symbol:App.vue:cart')!.startLine).toBe(14)
    expect(graph.unresolvedCalls('Badge')).toHaveLength(1)
  })

  test('$lib is src/lib in a SvelteKit package, and nowhere else', async () => {
    const app = (folder, manifest) => ({
      [`${folder}/package.json`]: manifest,
      [`${folder}/src/lib/index.ts`]: 'export function format() {}',
      [`${folder}/src/lib/Badge.svelte`]: '<b />',
      [`${folder}/src/routes/+page.svelte`]: `<script>
import { format } from '$lib'
import Badge from '$lib/Badge.svelte'
</script>
<Badge />{format()}`,
    })
    const { graph } = await buildGraph({
      ...app('kit', '{"devDependencies":{"@sveltejs/kit":"2"}}'),
      ...app('bare', '{}'),
    })
    expect(crossFileEdges(graph)).toEqual([
      'kit/src/routes/+page.svelte -> kit/src/lib/Badge.svelte#Badge',
      'kit/src/routes/+page.svelte -> kit/src/lib/index.ts#format',
    ])
  })

  test('a file cut off anywhere is read as far as it goes', async () => {
    const extract = await vue.loadExtractor()
    for (const [path, text] of Object.values(cases)
      .flatMap(Object.entries)
      .filter(([name]) => name.startsWith('App'))) {
      for (let end = 0; end < text.length; end += 13) {
        expect(extract(text.slice(0, end), path).declarations.at(-1)?.name).toBe('App')
      }
    }
  })
})

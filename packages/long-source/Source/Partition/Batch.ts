/** Groups neighbours from the front, so that adding items at the end leaves the earlier groups as they were. */
export function batch<Item>(items: readonly Item[], limit: number, weigh: (item: Item) => number, least = 1): Item[][] {
  const groups: Item[][] = []
  let weight = 0
  for (const item of items) {
    const size = weigh(item)
    const last = groups.at(-1)
    if (last && (last.length < least || size === 0 || weight + size <= limit)) {
      last.push(item)
      weight += size
    } else {
      groups.push([item])
      weight = size
    }
  }
  return groups
}

/** `count` groups of neighbours of about equal weight, or one for each item if there are fewer. */
export function divide<Item>(items: readonly Item[], count: number, weigh: (item: Item) => number): Item[][] {
  const share = items.reduce((sum, item) => sum + weigh(item), 0) / count
  const groups: Item[][] = []
  let passed = 0
  for (const [index, item] of items.entries()) {
    const due = passed + weigh(item) / 2 > groups.length * share || items.length - index <= count - groups.length
    if (groups.length === 0 || (due && groups.length < count)) groups.push([])
    groups.at(-1)!.push(item)
    passed += weigh(item)
  }
  return groups
}

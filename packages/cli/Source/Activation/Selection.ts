import { InvalidArgumentError, type Command } from 'commander'
import { parts, type Part } from './Catalog.ts'

export interface Selection {
  profile: string
  only?: Part[]
}

const folders = parts.map(({ folder }) => folder).join(', ')

export function profileName(value: string): string {
  if (/^(\.{0,2}|node_modules|-.*|.*[\\/].*)$/s.test(value)) {
    throw new InvalidArgumentError("Expected a profile's name, such as web or headless.")
  }
  return value
}

function partList(value: string, earlier: Part[] = []): Part[] {
  const names = value.split(/[\s,]+/).filter(Boolean)
  const unknown = names.find((name) => !parts.some(({ folder }) => folder === name))
  if (unknown !== undefined || names.length === 0) {
    throw new InvalidArgumentError(`${unknown ? `There is no ${unknown}. ` : ''}Choose from ${folders}.`)
  }
  return parts.filter((part) => names.includes(part.folder) || earlier.includes(part))
}

export function withOnly(command: Command): Command {
  return command.option('--only <folders>', `only these, separated by commas: ${folders}`, partList)
}

import { BLANKET, DEREFERENCED, Space } from '../Facts/Term.ts'
import type { Evaluator } from './Evaluator.ts'
import type { Node } from './Node.ts'
import {
  nodeless,
  unionOf,
  unknown,
  unproved,
  type InstanceType,
  type Meaning,
  type ShapeType,
  type Type,
} from './Type.ts'

/** Rust's order of lookup: a type's own members, then its traits', then those of what it dereferences to. */
export class Traits {
  private readonly evaluator: Evaluator

  constructor(evaluator: Evaluator) {
    this.evaluator = evaluator
  }

  find(owner: InstanceType, name: string, space: number): Meaning | undefined {
    const { members, instances } = this.evaluator
    const shapes = instances.partsOf(owner).filter((part) => part.kind === 'shape')
    const inherent = shapes.flatMap((shape) => members.own(shape, name, space) ?? [])
    const found = inherent.length > 0 ? inherent : this.inTraits(owner, shapes, name, space)
    const isStandard = owner.context.file.isPrelude
    // Which trait is in scope would decide, and for a standard type so would members that the prelude leaves out.
    if (isStandard && found.some(({ node }) => node)) return unproved
    if (found.length > 1) return { ...unproved, type: () => unionOf(found, (one) => one.type()) }
    if (found.length === 1) return found[0]

    // A path such as `Type::name` does not dereference.
    for (const shape of space === Space.Value ? [] : shapes) {
      const target = members.own(shape, DEREFERENCED, Space.Type)
      if (target) return members.find(target.type(), name, space)
    }
    return isStandard ? nodeless(unknown) : undefined
  }

  /** Breadth first, so that a member of an `impl` is met before the trait's. It adds what it passes to `shapes`. */
  private inTraits(owner: InstanceType, shapes: ShapeType[], name: string, space: number): Meaning[] {
    const { members, instances } = this.evaluator
    const seen = new Set<Node | undefined>([owner.definition.node])
    const found: Meaning[] = []
    const enter = (type: Type): void => {
      if (type.kind === 'shape') shapes.push(type)
      if (type.kind !== 'instance' || seen.has(type.definition.node)) return
      seen.add(type.definition.node)
      for (const part of instances.partsOf(type)) enter(part)
    }
    for (const shape of shapes) {
      this.evaluator.step()
      const meaning = members.own(shape, name, space)
      if (meaning) found.push(meaning)
      for (const base of instances.basesOf(shape)) {
        if (!meaning) enter(base)
        else if (base.kind === 'instance') seen.add(base.definition.node)
      }
      const blanket = members.own(shape, BLANKET, Space.Type)
      if (blanket) enter(blanket.type())
    }
    return found
  }
}

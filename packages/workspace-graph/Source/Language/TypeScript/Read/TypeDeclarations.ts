import type * as Ast from 'oxc-parser'
import { Role } from '../../../Facts/Facts.ts'
import { FOREIGN, Space, type Term } from '../../../Facts/Term.ts'
import { readExpression } from './Expressions.ts'
import type { FileReader } from './FileReader.ts'
import { MemberTable } from './MemberTable.ts'
import { readTypeMembers } from './TypeMembers.ts'
import { readHeritage, readType, readTypeParameters } from './Types.ts'
import { defineNode } from './Variables.ts'

/** An interface whose name is taken merges: with a class or interface beside it, or one in an augmented module. */
export function readInterface(file: FileReader, node: Ast.TSInterfaceDeclaration, at: Ast.Span, flags: number): void {
  const { facts, scopes, frame } = file
  const { name } = node.id
  const binding = scopes.find(name, Space.Type) ?? scopes.bind(name, Space.Type)
  const declaration = file.declare(at, { form: 'interface', name, flags, headEnd: node.body.start })
  const isMerged = (binding.defined & Space.Type) !== 0 || binding.isClass
  const own = isMerged ? facts.declared(declaration) : defineNode(file, binding, declaration, Space.Type)
  const { augments } = file.exports
  file.complete(declaration, () => {
    scopes.open()
    const typeParameters = readTypeParameters(file, node.typeParameters)
    file.frame = { ...frame, self: facts.self(facts.instance(own, typeParameters)) }
    const bases = node.extends.map((heritage) => readHeritage(file, heritage, Role.Extends))
    const shape = readTypeMembers(file, node.body.body, bases, true)
    file.frame = frame
    scopes.close()
    const extend = (target: Term): void => facts.extend(target, typeParameters, shape)
    if (augments === 'global') extend(facts.free(name, Space.Type))
    else if (augments !== undefined) extend(facts.member(augments, name, Space.Type))
    else if (isMerged) extend(scopes.termOf(binding, Space.Type))
    return facts.named(typeParameters, shape)
  })
}

export function readTypeAlias(file: FileReader, node: Ast.TSTypeAliasDeclaration, at: Ast.Span, flags: number): void {
  const { facts, scopes } = file
  const { name } = node.id
  const declaration = file.declare(at, { form: 'type', name, flags })
  defineNode(file, scopes.find(name, Space.Type) ?? scopes.bind(name, Space.Type), declaration, Space.Type)
  file.complete(declaration, () => {
    scopes.open()
    const typeParameters = readTypeParameters(file, node.typeParameters)
    const body = readType(file, node.typeAnnotation, true)
    scopes.close()
    return facts.named(typeParameters, body)
  })
}

export function readEnum(file: FileReader, node: Ast.TSEnumDeclaration, at: Ast.Span, flags: number): void {
  const { facts, scopes } = file
  const { name } = node.id
  const declaration = file.declare(at, { form: 'enum', name, flags })
  defineNode(file, scopes.find(name, Space.Value) ?? scopes.bind(name, Space.Any), declaration, Space.Any)
  file.complete(declaration, () => {
    const table = new MemberTable(file)
    const isCounted = node.body.members.every(({ initializer }) => !initializer)
    scopes.open()
    for (const member of node.body.members) {
      const key = table.nameOf({ ...member, key: member.id })
      file.complete(table.declare(member, { form: 'property', name: key }), () => {
        const value = member.initializer ? readExpression(file, member.initializer) : undefined
        // Members with equal values are equal, so only one that counts by itself is known by its name.
        return value ?? (isCounted ? facts.literal(`${name}.${key}`) : FOREIGN)
      })
      scopes.define(scopes.bind(key, Space.Value), Space.Value, FOREIGN)
    }
    scopes.close()
    return facts.shape({ entries: table.entries.map((entry) => ({ ...entry, space: Space.Any })) })
  })
}

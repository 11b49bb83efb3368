/** The Starter's row and the published extensions find the strategy under this name. */
export const PACKAGE_NAME = 'dsh-mnemon-strategy-default-three-tier'

/** The Host runs idle review and runtime capacity maintenance only for this type id. */
export const TYPE_ID = 'default-three-tier'

/** The three tiers, in the order that a default View lists them. */
export const ROLES = ['working-context', 'narrative', 'durable-evidence'] as const

export type Role = (typeof ROLES)[number]

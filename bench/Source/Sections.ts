import type { Section } from './Section.ts'

/** In the order of a full run. */
export const sections: readonly Section[] = []

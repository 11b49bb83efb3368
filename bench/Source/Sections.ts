import type { Section } from './Section.ts'
import { suggester } from './Section/Suggester.ts'
import { longSource } from './Section/LongSource.ts'

/** In the order of a full run. */
export const sections: readonly Section[] = [longSource, suggester]

import { LRUCache } from 'lru-cache'
import type { PacketFocus } from './Interface/Packet.ts'

/** What each agent was last told: its focus, and the version of each file that has been one. */
export class Callers {
  private readonly focuses = new LRUCache<string, PacketFocus>({ max: 1000 })
  private readonly versions = new LRUCache<string, string>({ max: 20_000 })

  focusOf(caller: string): PacketFocus | undefined {
    return this.focuses.get(caller)
  }

  versionHeld(caller: string, root: string, path: string): string | undefined {
    return this.versions.get(JSON.stringify([caller, root, path]))
  }

  remember(caller: string, root: string, focus: PacketFocus): void {
    this.focuses.set(caller, focus)
    this.versions.set(JSON.stringify([caller, root, focus.path]), focus.version)
  }
}

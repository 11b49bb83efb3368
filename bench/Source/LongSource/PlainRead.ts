import { Context, type Plugin } from '@deepseek-ai/cordis'
import LocalFileSystem from '@deepseek-ai/dsh-fs-local'
import { CallId } from '@deepseek-ai/dsh-llm'
import SystemPrompt from '@deepseek-ai/dsh-system-prompt'
import * as fileTools from '@deepseek-ai/dsh-tool-fs'
import ToolRuntime from '@deepseek-ai/dsh-tools'
import { estimateTokens } from '../../../plugin-kit/Source/Tokens.ts'

/** Pages through a file with the host's own `read`. It runs outside an agent, where nothing is compacted away. */
export async function readPlainly(path: string): Promise<{ calls: number; tokens: number }> {
  const ctx = new Context()
  for (const plugin of [SystemPrompt, ToolRuntime, LocalFileSystem, fileTools]) await ctx.plugin(plugin as Plugin, {})
  const total = { calls: 0, tokens: 0 }
  try {
    for (let offset = 1, lastLine = 1; offset <= lastLine; total.calls++) {
      const result = await ctx.tools.execute({
        callId: CallId(`read-${offset}`),
        name: 'read',
        arguments: { file_path: path, offset },
        signal: new AbortController().signal,
      })
      if (result.isError) throw new Error(result.error.message)
      const { lines, totalLines } = result.value as { lines: unknown[]; totalLines: number }
      total.tokens += estimateTokens(result.content.map((block) => (block.type === 'text' ? block.text : '')).join(''))
      offset += lines.length
      lastLine = totalLines
    }
    return total
  } finally {
    await ctx.fiber.dispose()
  }
}

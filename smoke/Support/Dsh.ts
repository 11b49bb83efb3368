import { execFile } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { stringify } from 'yaml'
import { readLedger, scratchFolder, writeFiles, type Files } from '../../plugin-kit/Test/Support/Scratch.ts'
import type { Step } from '../../plugin-kit/Test/Support/Script.ts'
import { installerEnv, sealedEnv } from './Environment.ts'
import { said, ScriptedModel, toolNames, type ChatRequest, type Script } from './Model.ts'
import { tarballOf } from './Tarball.ts'

export interface DshOptions {
  /** The files of the scratch workspace. */
  files?: Files
  /** An existing workspace to use instead. */
  root?: string
  /** Folders under `packages/` to pack and add to the profile. */
  plugins?: string[]
}

export interface HeadlessOptions {
  task?: string
  /** The scripts of other conversations, such as those of child agents. */
  others?: Script
  codeMode?: boolean
}

export type Dsh = Awaited<ReturnType<typeof startDsh>>

const profile = 'headless'

/** The real `dsh` with a scratch home, a scratch workspace and a scripted model. It ends with the current test. */
export async function startDsh(options: DshOptions = {}) {
  const home = scratchFolder()
  const root = options.root ?? scratchFolder(options.files)
  const profileFolder = join(home, 'profiles', profile)
  const model = await ScriptedModel.start()
  const env = sealedEnv(home, model.url)
  const ended = new AbortController()
  onTestFinished(() => {
    ended.abort()
    model.close()
  })

  /** Runs any command in the workspace with the sealed environment, and throws unless it exits with 0. */
  function run(command: string, args: string[], extraEnv: Record<string, string> = {}) {
    return new Promise<{ stdout: string; stderr: string }>((resolve, reject) => {
      const settings = { cwd: root, env: { ...env, ...extraEnv }, signal: ended.signal, maxBuffer: 1 << 26 }
      execFile(command, args, settings, (error, stdout, stderr) =>
        error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve({ stdout, stderr }),
      ).stdin?.end()
    })
  }

  /** `dsh plugin add`, for tarballs and other package specs. */
  const add = (...specs: string[]) => run('dsh', ['plugin', '--profile', profile, 'add', ...specs], installerEnv())

  /** Runs one task to its end, with `steps` as the model, and gives what the model was sent. */
  async function headless(
    steps: Step<ChatRequest>[],
    { task = 'Do the task.', others, codeMode }: HeadlessOptions = {},
  ) {
    model.script = { ...others, [task]: steps }
    const before = model.requests.length
    const output = await run('dsh', ['--profile', profile, task], codeMode ? { DSH_TOOLS_MODE: 'code' } : {}).finally(
      () => {
        if (model.failures.length > 0) throw model.failures[0]
      },
    )
    const requests = model.requests.slice(before).filter((request) => said(request, 'user').includes(task))
    if (requests.length === 0) throw new Error(`dsh never asked the model:\n${output.stderr}`)
    return { ...output, requests, tools: toolNames(requests[0]!), results: said(requests.at(-1)!, 'tool') }
  }

  if (options.plugins?.length) await add(...(await Promise.all(options.plugins.map(tarballOf))))

  return {
    home,
    root,
    profile,
    profileFolder,
    env,
    model,
    run,
    add,
    headless,
    /** Replaces the profile's own patch, as in `patch({ id: 'workspace-graph', config: { enabled: true } })`. */
    patch: (...rows: object[]) => writeFileSync(join(profileFolder, 'cordis.patch.yml'), stringify(rows)),
    /** Replaces `settings.yaml`, which a running host applies a moment later. */
    settings: (sections: object) => writeFiles(home, { 'settings.yaml': stringify(sections) }),
    /** The lines of a package's ledger file, without their times. */
    ledger: (packageName: string) => readLedger(home, packageName),
  }
}

import { globSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const linux = ['unix', 'debug_assertions', 'target_os="linux"', 'target_family="unix"', 'target_env="gnu"']
const machine = ['target_arch="x86_64"', 'target_pointer_width="64"', 'target_endian="little"', 'panic="unwind"']
const atomics = ['8', '16', '32', '64', 'ptr'].flatMap((width) => [
  `target_has_atomic="${width}"`,
  `target_has_atomic_load_store="${width}"`,
])
const target = [...linux, ...machine, ...atomics]

function features(names: string): string[] {
  return names.split(' ').map((name) => `feature="${name}"`)
}

const dependencyFeatures = features('std os-poll os-ext net all')
const tokioFeatures = features(
  'full fs io-util io-std macros net process rt rt-multi-thread signal sync time test-util bytes mio libc socket2 parking_lot',
)

/** With no rustc to ask, the standard library would be read for no target, and so lack `Arc` and the atomics. */
function describeStandardLibrary(library: string): object {
  const names = ['core', 'alloc', 'std']
  return {
    crates: names.map((name, position) => ({
      display_name: name,
      root_module: join(library, name, 'src/lib.rs'),
      edition: '2024',
      cfg: target,
      deps: names.slice(0, position).map((earlier, crate) => ({ crate, name: earlier })),
    })),
  }
}

/** tokio, its integration tests and its dependencies in rust-analyzer's own project format, so that Cargo is not needed. */
export function describeProject(root: string, system: string, testHelpers: string): object {
  const registry = join(system, 'usr/share/cargo/registry')
  const dependencies = readdirSync(registry).map((folder) => ({
    display_name: folder.replace(/-\d.*/, '').replaceAll('-', '_'),
    root_module: join(registry, folder, 'src/lib.rs'),
    edition: /^edition = "(\d+)"/m.exec(readFileSync(join(registry, folder, 'Cargo.toml'), 'utf8'))?.[1] ?? '2015',
    cfg: [...target, ...dependencyFeatures],
    deps: [],
  }))
  const deps = dependencies.map(({ display_name: name }, crate) => ({ crate, name }))
  const cfg = [...target, ...tokioFeatures, 'tokio_unstable']
  const tokio = { display_name: 'tokio', root_module: join(root, 'src/lib.rs'), edition: '2018', cfg, deps }
  const withTokio = [...deps, { crate: dependencies.length, name: 'tokio' }]
  const helpers = {
    display_name: 'tokio_test',
    root_module: globSync(join(testHelpers, 'usr/share/cargo/registry/tokio-test-*/src/lib.rs'))[0],
    edition: '2018',
    cfg: target,
    deps: withTokio,
  }
  const library = globSync(join(system, 'usr/src/rustc-*/library'))[0]!
  const tests = globSync(join(root, 'tests/*.rs')).map((file) => ({
    root_module: file,
    edition: '2018',
    cfg: [...cfg, 'test'],
    deps: [...withTokio, { crate: dependencies.length + 1, name: 'tokio_test' }],
  }))
  return {
    sysroot: join(system, 'usr'),
    sysroot_src: library,
    sysroot_project: describeStandardLibrary(library),
    crates: [...dependencies, tokio, helpers, ...tests],
  }
}

import { cpSync, globSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { cached } from '../Cache.ts'
import { debianPackages, installProject } from '../Install.ts'
import { benchFolder, oracleFolder, scratchFolder, toolsFolder } from '../Paths.ts'
import { run } from '../Run.ts'
import type { Corpus } from './Corpus.ts'

/** The folder that `pattern` matches in a Debian package, copied to `destination` within the corpus. */
function fromDebian(name: string, debianPackage: string, pattern: string, destination = ''): () => string {
  return () =>
    cached(name, [debianPackage, pattern, destination], (folder) => {
      const [source] = globSync(join(debianPackages([debianPackage]), pattern))
      if (!source) throw new Error(`${debianPackage} has no ${pattern}`)
      cpSync(source, join(folder, destination), { recursive: true, verbatimSymlinks: true })
    })
}

const ginPath = 'github.com/gin-gonic/gin'
const goPackages = [
  'golang-1.19-go',
  'golang-1.19-src',
  'golang-github-gin-contrib-sse-dev',
  'golang-github-go-playground-locales-dev',
  'golang-github-go-playground-universal-translator-dev',
  'golang-github-go-playground-validator-v10-dev',
  'golang-github-mattn-go-isatty-dev',
  'golang-github-pelletier-go-toml.v2-dev',
  'golang-github-stretchr-testify-dev',
  'golang-github-ugorji-go-codec-dev',
  'golang-golang-x-net-dev',
  'golang-google-protobuf-dev',
  'golang-gopkg-yaml.v2-dev',
]

export const gin: Corpus = {
  name: 'gin',
  install: fromDebian('gin', 'golang-github-gin-gonic-gin-dev', `usr/share/gocode/src/${ginPath}`),
  oracle: {
    name: 'go/types',
    sources: ['Go/main.go'],
    settings: goPackages,
    run(root) {
      const system = debianPackages(goPackages)
      const home = scratchFolder('go')
      const module = join(home, 'src', ginPath)
      mkdirSync(dirname(module), { recursive: true })
      cpSync(root, module, { recursive: true })
      const GOROOT = join(system, 'usr/lib/go-1.19')
      const GOPATH = `${home}:${join(system, 'usr/share/gocode')}`
      const env = { HOME: home, GOROOT, GOPATH, GO111MODULE: 'off', GOPROXY: 'off', CGO_ENABLED: '0' }
      return run(join(GOROOT, 'bin/go'), ['run', join(oracleFolder, 'Go/main.go'), module], { env })
    },
  },
}

export const goSource: Corpus = { name: 'go', install: fromDebian('go', 'golang-1.19-src', 'usr/share/go-1.19/src') }

export const django: Corpus = {
  name: 'django',
  install: fromDebian('django', 'python3-django', 'usr/lib/python3/dist-packages/django', 'django'),
  oracle: {
    name: 'pyright',
    sources: ['Python/Main.ts', 'Python/SkipStubSources.ts', 'Python/Syntax.py', 'LanguageServer.ts'],
    run(root) {
      installProject(benchFolder)
      installProject(toolsFolder)
      return run(process.execPath, [join(oracleFolder, 'Python/Main.ts'), root], { showProgress: true })
    },
  },
}

const javaParts = ['java/io', 'java/time', 'java/util']

export const javaBase: Corpus = {
  name: 'java.base',
  install: () =>
    cached('java.base', javaParts, (folder) => {
      const archive = join(debianPackages(['openjdk-17-source']), 'usr/lib/jvm/openjdk-17/lib/src.zip')
      const cwd = scratchFolder('jdk')
      run(jdkProgram('jar'), ['xf', archive, ...javaParts.map((part) => `java.base/${part}/`)], { cwd })
      cpSync(join(cwd, 'java.base'), folder, { recursive: true })
    }),
  oracle: {
    name: 'javac',
    sources: ['Java/Truth.java'],
    run: (root) => run(jdkProgram('java'), [join(oracleFolder, 'Java/Truth.java'), root]),
  },
}

/** From the JDK that Debian builds from the corpus's own source. */
function jdkProgram(name: string): string {
  const system = debianPackages(['openjdk-17-jre-headless', 'openjdk-17-jdk-headless'])
  return globSync(join(system, 'usr/lib/jvm/java-17-openjdk-*/bin', name))[0]!
}

const rustPackages = [
  'rust-web-analyzer',
  'rust-web-src',
  'libstd-rust-web-1.96',
  'libllvm22',
  'librust-bytes-dev',
  'librust-mio-dev',
  'librust-pin-project-lite-dev',
  'librust-socket2-dev',
]

export const tokio: Corpus = {
  name: 'tokio',
  install: fromDebian('tokio', 'librust-tokio-dev', 'usr/share/cargo/registry/tokio-*'),
  oracle: {
    name: 'rust-analyzer',
    sources: ['Rust/Main.ts', 'Rust/Project.ts', 'LanguageServer.ts'],
    settings: rustPackages,
    run(root) {
      installProject(benchFolder)
      const system = debianPackages(rustPackages)
      const LD_LIBRARY_PATH = globSync(join(system, 'usr/lib/{,*-linux-gnu}')).join(':')
      // With no other toolchain in reach, the answer does not depend on what the machine has installed.
      const env = { HOME: scratchFolder('rust'), PATH: join(system, 'usr/bin'), LD_LIBRARY_PATH, RA_LOG: 'off' }
      const testHelpers = debianPackages(['librust-tokio-test-dev'])
      return run(process.execPath, [join(oracleFolder, 'Rust/Main.ts'), root, system, testHelpers], {
        env,
        showProgress: true,
      })
    },
  },
}

export const languageCorpora: readonly Corpus[] = [gin, django, javaBase, tokio]

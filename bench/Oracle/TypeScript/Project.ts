import { existsSync, readdirSync } from 'node:fs'
import { join, relative, sep } from 'node:path'
import ts from 'typescript'

/** Every source file under a root as one program. A tsconfig there supplies `compilerOptions` only. */
export class Project {
  readonly root: string
  readonly options: ts.CompilerOptions
  readonly files: string[]
  readonly program: ts.Program
  readonly checker: ts.TypeChecker

  constructor(root: string) {
    this.root = root
    this.options = {
      target: ts.ScriptTarget.ESNext,
      module: ts.ModuleKind.ESNext,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      strict: true,
      jsx: ts.JsxEmit.Preserve,
      ...configuredOptions(join(root, 'tsconfig.json')),
      noEmit: true,
      composite: false,
      incremental: false,
      allowImportingTsExtensions: true,
      types: [],
    }
    this.files = [...sources(root, this.options.allowJs ? /\.[cm]?[jt]sx?$/ : /\.[cm]?tsx?$/)].sort()
    this.program = ts.createProgram(this.files, this.options)
    this.checker = this.program.getTypeChecker()
  }

  relative(file: string): string {
    return relative(this.root, file).split(sep).join('/')
  }

  contains(file: string): boolean {
    return !this.relative(file).startsWith('..') && !file.includes('/node_modules/')
  }
}

export function lineOf(node: ts.Node): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1
}

function configuredOptions(file: string): ts.CompilerOptions | undefined {
  if (!existsSync(file)) return undefined
  const onUnRecoverableConfigFileDiagnostic = (diagnostic: ts.Diagnostic): never => {
    throw new Error(ts.flattenDiagnosticMessageText(diagnostic.messageText, '\n'))
  }
  return ts.getParsedCommandLineOfConfigFile(file, {}, { ...ts.sys, onUnRecoverableConfigFileDiagnostic })?.options
}

function* sources(folder: string, pattern: RegExp): Generator<string> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.name.startsWith('.') || entry.name === 'node_modules') continue
    const path = join(folder, entry.name)
    if (entry.isDirectory()) yield* sources(path, pattern)
    else if (entry.isFile() && pattern.test(entry.name)) yield path
  }
}

#!/usr/bin/env node
import { commands } from './Commands.ts'
import { runProgram } from './Program.ts'

process.exitCode = await runProgram(process.argv.slice(2), commands)

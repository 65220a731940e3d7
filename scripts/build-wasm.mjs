// Builds the core as WebAssembly into dist/generated/, optimised with --release. Adds the Rust target if it is missing.
import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { createStringModule, writeGeneratedFile } from './generated.mjs'

const TARGET = 'wasm32-unknown-unknown'
const [profile, profileDirectory] = process.argv.includes('--release') ? ['wasm', 'wasm'] : ['dev', 'debug']

/** @type {(command: string, ...args: string[]) => string} */
const runCommand = (command, ...args) =>
  execFileSync(command, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] })

if (!existsSync(runCommand('rustc', '--print', 'target-libdir', '--target', TARGET).trim())) {
  try {
    runCommand('rustup', 'target', 'add', TARGET)
  } catch (cause) {
    throw new Error(
      `The Rust target ${TARGET} is not installed, and "rustup target add" failed. Install it manually.`,
      {
        cause,
      },
    )
  }
}

// Panic messages embed source paths, which must not disclose the build machine's home directory.
const rustFlags = [`--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), '.cargo')}=cargo`]
// Debug builds are stripped too, because Chromium rejects synchronous instantiation of a module over 8 MB.
rustFlags.push('-Cstrip=symbols')
// The linker otherwise pads every address to five bytes.
rustFlags.push('-Clink-arg=--compress-relocations')
const config = `target.${TARGET}.rustflags=${JSON.stringify(rustFlags)}`
runCommand(
  'cargo',
  'build',
  '--package',
  'chat-arbiter-wasm',
  '--target',
  TARGET,
  '--profile',
  profile,
  '--config',
  config,
)

const targetDirectory = JSON.parse(
  runCommand('cargo', 'metadata', '--no-deps', '--format-version', '1'),
).target_directory
const wasmBytes = readFileSync(join(targetDirectory, TARGET, profileDirectory, 'chat_arbiter_wasm.wasm'))
writeGeneratedFile('core.wasm', wasmBytes)
writeGeneratedFile('core-base64.js', createStringModule(wasmBytes.toString('base64')))

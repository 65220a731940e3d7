// Generates wire.d.ts from the Rust types, and index.d.ts from js/. They are separate files because js/ imports the
// first and is the source of the second. With --check, writes nothing and fails if either is out of date.
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { format, resolveConfig } from 'prettier'
import { API } from 'typescript/sync'

const PUBLIC_MODULES = [
  'common/errors',
  'router/config',
  'router/router',
  'conversation/chat',
  'node/create-router',
  'node/feature-flag',
  'index',
]

using compiler = new API()

/**
 * Returns the declarations of js/`name`.ts without private members, imports and re-exports, ready for concatenation.
 * @param {string} name
 * @returns {string}
 */
function emitDeclarations(name) {
  const { outputText } = compiler.transpileDeclaration(readFileSync(`js/${name}.ts`, 'utf8'))
  return outputText.replaceAll(/^(import |export (type )?\{| +private ).*\n/gm, '').replaceAll(/^\/\*\*/gm, '\n/**')
}

const rustDeclarations = execFileSync('cargo', ['run', '--quiet', '--bin', 'typescript'], { encoding: 'utf8' })
const apiDeclarations = PUBLIC_MODULES.map(emitDeclarations).join('\n')
const referencedTypeNames = [...rustDeclarations.matchAll(/^export type (\w+)/gm)]
  .map(([, name]) => name)
  .filter((name) => new RegExp(`\\b${name}\\b`).test(apiDeclarations.replaceAll(/\/\*\*[^]*?\*\//g, '')))

const OUTPUT_FILES = {
  'wire.d.ts': [
    '// Generated from the Rust types by `npm run types`. Do not edit.\n',
    rustDeclarations.replaceAll(/\s*\/\*\*\n \* (.*)\n \*\//g, '\n/** $1 */').replaceAll(/;\n(?=\/\*\*)/g, ';\n\n'),
  ],
  'index.d.ts': [
    '// Generated from js/ by `npm run types`. Do not edit. Requests, results and settings are in wire.d.ts.',
    `import type { ${referencedTypeNames.sort().join(', ')} } from './wire.js'\n`,
    "export * from './wire.js'",
    apiDeclarations,
  ],
}

for (const [filepath, parts] of Object.entries(OUTPUT_FILES)) {
  const formattedSource = await format(parts.join('\n'), { ...(await resolveConfig(filepath)), filepath })
  if (!process.argv.includes('--check')) {
    writeFileSync(filepath, formattedSource)
  } else if (readFileSync(filepath, 'utf8') !== formattedSource) {
    console.error(`${filepath} is out of date: run \`npm run types\`.`)
    process.exitCode = 1
  }
}

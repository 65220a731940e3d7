// Installs the built checkout into the named examples, and runs an npm script in each.
// Usage: node scripts/examples.mjs SCRIPT EXAMPLE...
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { installCheckout } from './install-checkout.mjs'
import { runNpm } from './npm.mjs'
import { ROOT_DIRECTORY } from './pack-release.mjs'

const [scriptName = '', ...exampleNames] = process.argv.slice(2)
const exampleDirectories = exampleNames.map((name) => join(ROOT_DIRECTORY, 'examples', name))
if (exampleDirectories.length === 0 || !exampleDirectories.every(existsSync))
  throw new Error('Expected an example name: mail-assistant or booking-bot.')

await installCheckout(...exampleDirectories)
for (const cwd of exampleDirectories) runNpm(['run', scriptName], { cwd, stdio: 'inherit' })

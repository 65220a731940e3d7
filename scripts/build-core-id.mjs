// Writes a hash of the core's sources as its build id. The package version is not enough: commits share one version.
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { createStringModule, writeGeneratedFile } from './generated.mjs'

const sourcePaths = ['core/src', 'languages']
  .flatMap((directory) =>
    readdirSync(directory, { recursive: true, encoding: 'utf8' }).map((path) => join(directory, path)),
  )
  .filter((path) => statSync(path).isFile())

const hash = createHash('sha256')
for (const path of ['Cargo.lock', ...sourcePaths.sort()]) hash.update(readFileSync(path))
writeGeneratedFile('core-id.js', createStringModule(hash.digest('hex').slice(0, 16)))

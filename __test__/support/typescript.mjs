import { findPackageJSON } from 'node:module'
import { join } from 'node:path'

/** The compiler's launcher script, which the `exports` of the typescript package do not expose. */
export const TSC_PATH = join(findPackageJSON('typescript', import.meta.url), '../bin/tsc')

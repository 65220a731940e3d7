// Sets up a clone: installs the dependencies if node_modules is missing or older than the lock file, then builds.
import { execSync } from 'node:child_process'
import { statSync } from 'node:fs'

/**
 * @param {string} path
 * @returns {number}
 */
const getModifiedTimeMs = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0

if (getModifiedTimeMs('node_modules/.package-lock.json') < getModifiedTimeMs('package-lock.json')) {
  execSync('npm ci --ignore-scripts --include=dev', { stdio: 'inherit' })
}
execSync('npm run build', { stdio: 'inherit' })

import { execFileSync } from 'node:child_process'

/**
 * Runs npm with `args` and returns its stdout. Throws on a non-zero exit code.
 * @param {string[]} args
 * @param {import('node:child_process').ExecFileSyncOptions} options
 * @returns {string}
 */
export function runNpm(args, options) {
  // Runs the CLI script with Node, because on Windows `npm` is a batch file that requires a shell.
  const npmCliPath = process.env.npm_execpath
  if (!npmCliPath)
    throw new Error('npm_execpath is not set. Run this script with `npm run`; see the scripts in package.json.')
  return String(execFileSync(process.execPath, [npmCliPath, ...args], options) ?? '')
}

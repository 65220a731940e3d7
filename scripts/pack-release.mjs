import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { NapiCli, parseTriple } from '@napi-rs/cli'
import { runNpm } from './npm.mjs'

export const ROOT_DIRECTORY = join(import.meta.dirname, '..')

const manifest = JSON.parse(readFileSync(join(ROOT_DIRECTORY, 'package.json'), 'utf8'))

/** @type {string[]} */
export const TARGETS = manifest.napi.targets

const getPlatformSuffix = (/** @type {string} */ target) => parseTriple(target).platformArchABI
const getBinaryFileName = (/** @type {string} */ target) =>
  `${manifest.napi.binaryName}.${getPlatformSuffix(target)}.node`

/**
 * Packs the built checkout in the form in which it is published: one package for each target's binary, and a main
 * package that has no binary and lists those as optional dependencies. The dependencies are added only here, because
 * `npm ci` fails on an unpublished dependency.
 * @param {string} outputDirectory
 * @param {string[]} targets Default: those whose binary is in the checkout.
 * @returns {Promise<string[]>} The tarballs, with the main package last.
 */
export async function packRelease(outputDirectory, targets = TARGETS.filter(isBuilt)) {
  if (targets.length === 0) throw new Error('There is no binary to pack: run `npm run build`.')
  const missingTargets = targets.filter((target) => !isBuilt(target))
  if (missingTargets.length > 0)
    throw new Error(`Missing binaries: ${missingTargets.map(getBinaryFileName).join(', ')}.`)

  const stagingDirectory = mkdtempSync(join(tmpdir(), 'chat-arbiter-release-'))
  try {
    stageMainPackage(stagingDirectory, targets)
    await new NapiCli().createNpmDirs({ cwd: stagingDirectory })
    const platformDirectories = targets.map((target) => {
      const directory = join(stagingDirectory, 'npm', getPlatformSuffix(target))
      for (const file of [getBinaryFileName(target), 'LICENSE'])
        cpSync(join(ROOT_DIRECTORY, file), join(directory, file))
      return directory
    })
    mkdirSync(outputDirectory, { recursive: true })
    return [...platformDirectories, stagingDirectory].map((directory) => packDirectory(directory, outputDirectory))
  } finally {
    rmSync(stagingDirectory, { recursive: true })
  }
}

/**
 * Runs `npm pack` in `directory`, without running its build scripts.
 * @param {string} directory
 * @param {string} outputDirectory
 * @returns {string} The tarball's path.
 */
export function packDirectory(directory, outputDirectory) {
  const stdout = runNpm(['pack', '--ignore-scripts', '--silent', '--pack-destination', outputDirectory], {
    cwd: directory,
  })
  return join(outputDirectory, stdout.trim())
}

/** @param {string} target */
function isBuilt(target) {
  return existsSync(join(ROOT_DIRECTORY, getBinaryFileName(target)))
}

/**
 * @param {string} stagingDirectory
 * @param {string[]} targets
 */
function stageMainPackage(stagingDirectory, targets) {
  const { scripts: _scripts, devDependencies: _devDependencies, ...publishedFields } = manifest
  const files = manifest.files.filter((/** @type {string} */ entry) => entry !== '*.node')
  const optionalDependencies = Object.fromEntries(
    targets.map((target) => [`${manifest.napi.packageName}-${getPlatformSuffix(target)}`, manifest.version]),
  )
  for (const entry of [...files, 'README.md', 'LICENSE']) {
    if (existsSync(join(ROOT_DIRECTORY, entry)))
      cpSync(join(ROOT_DIRECTORY, entry), join(stagingDirectory, entry), { recursive: true })
  }
  const stagedManifest = { ...publishedFields, files, napi: { ...manifest.napi, targets }, optionalDependencies }
  writeFileSync(join(stagingDirectory, 'package.json'), `${JSON.stringify(stagedManifest, null, 2)}\n`)
}

// Publishes the tarballs from `npm run pack:release`, in the release workflow or manually.
import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { resolve } from 'node:path'
import { runNpm } from './npm.mjs'

const tarballDirectory = process.argv[2] ?? 'target/npm'
const packages = readdirSync(tarballDirectory)
  .filter((file) => file.endsWith('.tgz'))
  .map((file) => readTarballManifest(resolve(tarballDirectory, file)))
const mainPackage = packages.find(({ name }) => name === 'chat-arbiter')
if (!mainPackage) throw new Error(`${tarballDirectory} has no tarball of chat-arbiter.`)

const platformPackages = Object.entries(mainPackage.optionalDependencies).map(([name, version]) => {
  const platformPackage = packages.find((candidate) => candidate.name === name && candidate.version === version)
  if (!platformPackage) throw new Error(`${tarballDirectory} has no tarball of ${name}@${version}.`)
  return platformPackage
})

// The main package is published last, so that an interrupted release is not installable and can be retried.
for (const { name, version, tarball } of [...platformPackages, mainPackage]) {
  if (isPublished(name, version)) continue
  const tag = version.includes('-') ? 'next' : 'latest'
  runNpm(['publish', tarball, '--access', 'public', '--tag', tag], { stdio: 'inherit' })
}

/**
 * @param {string} tarball
 * @returns {{ tarball: string, name: string, version: string, optionalDependencies: Record<string, string> }}
 */
function readTarballManifest(tarball) {
  const manifest = execFileSync('tar', ['-xzOf', tarball, 'package/package.json'], { encoding: 'utf8' })
  return { optionalDependencies: {}, ...JSON.parse(manifest), tarball }
}

/**
 * @param {string} name
 * @param {string} version
 * @returns {boolean} Also false when the lookup fails, since `npm publish` then reports the error.
 */
function isPublished(name, version) {
  try {
    return runNpm(['view', `${name}@${version}`, 'version', '--prefer-online'], { stdio: 'pipe' }).trim() === version
  } catch {
    return false
  }
}

import { join } from 'node:path'
import { runNpm } from './npm.mjs'
import { packRelease, ROOT_DIRECTORY } from './pack-release.mjs'

/**
 * Installs each project's locked dependencies and the built checkout, packed as it is published. A symlink fails:
 * Next.js bundles a linked package despite `serverExternalPackages`, and a binary cannot be bundled.
 * @param {string[]} projectDirectories
 * @returns {Promise<void>}
 */
export async function installCheckout(...projectDirectories) {
  const tarballs = await packRelease(join(ROOT_DIRECTORY, 'target', 'local-packages'))
  for (const cwd of projectDirectories) {
    runNpm(['install', '--no-save', '--ignore-scripts', '--include=dev', ...tarballs], { cwd, stdio: 'inherit' })
  }
}

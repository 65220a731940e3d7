// Installs the built checkout into the playground, then builds the playground.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { installCheckout } from './install-checkout.mjs'
import { runNpm } from './npm.mjs'
import { ROOT_DIRECTORY } from './pack-release.mjs'

const playgroundDirectory = join(ROOT_DIRECTORY, 'examples', 'playground')
await installCheckout(playgroundDirectory)
// The Next.js cache is keyed by package version, which is the same for every local build.
rmSync(join(playgroundDirectory, '.next'), { recursive: true, force: true })
runNpm(['run', 'build'], { cwd: playgroundDirectory, stdio: 'inherit' })

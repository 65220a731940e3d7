// Runs the Jest suite, which has the host app's toolchain in its own package.json, against the built checkout.
import { join } from 'node:path'
import { installCheckout } from './install-checkout.mjs'
import { runNpm } from './npm.mjs'
import { ROOT_DIRECTORY } from './pack-release.mjs'

const suiteDirectory = join(ROOT_DIRECTORY, '__test__', 'jest')
await installCheckout(suiteDirectory)
runNpm(['test', '--', ...process.argv.slice(2)], { cwd: suiteDirectory, stdio: 'inherit' })

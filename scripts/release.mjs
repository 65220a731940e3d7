// Packs the tarballs that the release workflow publishes. Fails unless the checkout has every target's binary.
import { join } from 'node:path'
import { packRelease, ROOT_DIRECTORY, TARGETS } from './pack-release.mjs'

await packRelease(join(ROOT_DIRECTORY, 'target', 'npm'), TARGETS)

import { readFileSync } from 'node:fs'

// Each specifier is a literal, because Next.js traces `require` calls to find the files for its standalone output.
// Build failing here? Set `serverExternalPackages: ['chat-arbiter']` in next.config.js.
const PLATFORM_PACKAGES: Record<string, () => unknown> = {
  'darwin-arm64': () => require('@chat-arbiter/binding-darwin-arm64'),
  'darwin-x64': () => require('@chat-arbiter/binding-darwin-x64'),
  'linux-arm64-gnu': () => require('@chat-arbiter/binding-linux-arm64-gnu'),
  'linux-arm64-musl': () => require('@chat-arbiter/binding-linux-arm64-musl'),
  'linux-x64-gnu': () => require('@chat-arbiter/binding-linux-x64-gnu'),
  'linux-x64-musl': () => require('@chat-arbiter/binding-linux-x64-musl'),
  'win32-x64-msvc': () => require('@chat-arbiter/binding-win32-x64-msvc'),
}

const BUILD_FROM_SOURCE = 'install chat-arbiter from its git repository, which builds it with Rust'

/** Loads the binary that was built from source, or else the one in this platform's package. */
export function loadAddon(): unknown {
  const platform = getPlatformName()
  const requireLocalBuild = () => require(`../../chat-arbiter.${platform}.node`)
  const addon = loadIfPresent(requireLocalBuild, platform) ?? loadIfPresent(PLATFORM_PACKAGES[platform], platform)
  if (addon) return addon

  if (!(platform in PLATFORM_PACKAGES)) {
    throw new Error(`chat-arbiter has no prebuilt binary for ${platform}. To use it here, ${BUILD_FROM_SOURCE}.`)
  }
  throw new Error(
    `chat-arbiter cannot find its binary for ${platform}, which comes in the optional dependency ` +
      `@chat-arbiter/binding-${platform}. Install again on this platform, without --omit=optional; ` +
      'if it is still missing, delete node_modules and the lock file first. ' +
      'In a checkout of chat-arbiter, run `npm run build`.',
  )
}

function loadIfPresent(load: (() => unknown) | undefined, platform: string): unknown {
  try {
    return load?.()
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException
    if (code === 'MODULE_NOT_FOUND') return undefined
    throw new Error(
      `chat-arbiter cannot load its binary for ${platform}: ${message}\n` +
        `Delete node_modules and install again. If that does not help, ${BUILD_FROM_SOURCE}.`,
      { cause },
    )
  }
}

/** Returns the platform's name in napi-rs's format. */
function getPlatformName(): string {
  const { platform, arch } = process
  if (platform === 'linux') return `linux-${arch}-${isMusl() ? 'musl' : 'gnu'}`
  return platform === 'win32' ? `win32-${arch}-msvc` : `${platform}-${arch}`
}

/** Inspects the process's memory mappings, which is much faster than `process.report`. */
function isMusl(): boolean {
  try {
    return readFileSync('/proc/self/maps', 'latin1').includes('/ld-musl-')
  } catch {
    return false
  }
}

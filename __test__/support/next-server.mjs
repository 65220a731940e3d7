import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { STAND_IN_KEY } from './model-stand-in.mjs'

/**
 * Runs a built Next.js app on a free loopback port, with `node ...args`. Every provider variable is
 * overridden, so that a developer's API key is never used and only the stand-in is called.
 */
export async function startNextServer(args, { cwd, standIn, env }) {
  const port = await findFreePort()
  const server = spawn(process.execPath, args, {
    cwd,
    stdio: ['ignore', 'pipe', 'inherit'],
    env: {
      ...process.env,
      HOSTNAME: '127.0.0.1',
      PORT: String(port),
      GOOGLE_GEMINI_BASE_URL: standIn.url,
      GOOGLE_API_KEY: '',
      GEMINI_API_KEY: STAND_IN_KEY,
      ...env,
    },
  })
  const exited = once(server, 'exit')
  await new Promise((resolve, reject) => {
    server.stdout.on('data', (chunk) => chunk.includes('Ready') && resolve())
    exited.then(([code]) => reject(new Error(`Next.js exited with code ${code} before it was ready`)), reject)
  })
  return {
    url: `http://127.0.0.1:${port}`,
    async stop() {
      server.kill('SIGKILL')
      await exited
    },
  }
}

/** Needed because the standalone server treats `PORT=0` as 3000. */
async function findFreePort() {
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address()
  await once(probe.close(), 'close')
  return port
}

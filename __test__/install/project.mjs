import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Creates a directory that is removed after the test. It is outside the checkout, whose modules must not resolve. */
export function createTempDirectory(t) {
  const directory = mkdtempSync(join(tmpdir(), 'chat-arbiter-install-'))
  t.after(() => rmSync(directory, { recursive: true }))
  return directory
}

/** Creates a project with no dependencies from a copy of the `fixture` directory. */
export function createProject(t, fixture) {
  const projectDirectory = createTempDirectory(t)
  cpSync(new URL(fixture, import.meta.url), projectDirectory, { recursive: true })
  writeFileSync(join(projectDirectory, 'package.json'), '{ "private": true }\n')
  return projectDirectory
}

/** As `createProject`, with the package.json in hosts/`host`, which selects the Next.js version. */
export function createNextProject(t, fixture, host) {
  const projectDirectory = createProject(t, fixture)
  cpSync(new URL(`hosts/${host}`, import.meta.url), projectDirectory, { recursive: true })
  return projectDirectory
}

export const NEXT_HOSTS = ['next-15', 'next-16']

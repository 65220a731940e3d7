// Verifies the documentation: `ts` and `js` samples are type-checked, `js` and `yaml` samples are run, and links resolve.
import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { it } from 'node:test'
import { TSC_PATH } from '../support/typescript.mjs'

const ROOT_DIRECTORY = join(import.meta.dirname, '../..')
// Inside the package, so that imports of its own name resolve.
const SAMPLE_DIRECTORY = join(ROOT_DIRECTORY, 'target', 'doc-samples')
const EXTENSIONS = { ts: 'ts', js: 'mjs', yaml: 'yaml' }

const pages = ['README.md', 'CHANGELOG.md', ...readdirSync(join(ROOT_DIRECTORY, 'docs')).map((file) => `docs/${file}`)]
  .filter((page) => page.endsWith('.md'))
  .map((page) => ({ page, text: readFileSync(join(ROOT_DIRECTORY, page), 'utf8') }))

rmSync(SAMPLE_DIRECTORY, { recursive: true, force: true })
const samples = pages.flatMap(({ page, text }) =>
  [...text.matchAll(/^```(ts|js|yaml)\n([^]*?)^```/gm)].map(({ 1: language, 2: code, index }) => {
    const location = `${page}-${text.slice(0, index).split('\n').length}`
    // A sample that starts with its path can be imported by another.
    const file = join(SAMPLE_DIRECTORY, /^\/\/ (\S+\.ts)\n/.exec(code)?.[1] ?? `${location}.${EXTENSIONS[language]}`)
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, code)
    return { location, language, code, file }
  }),
)
const filterSamples = (...languages) => samples.filter(({ language }) => languages.includes(language))
const runNode = (...args) => execFileSync(process.execPath, args, { encoding: 'utf8', env: {} })

it('the samples type-check', () => {
  const files = filterSamples('ts', 'js').map(({ file }) => file)
  assert.ok(files.length > 0)
  const compilerOptions = {
    strict: true,
    checkJs: true,
    noEmit: true,
    skipLibCheck: true,
    target: 'es2024',
    module: 'node16',
    types: ['node'],
    paths: { '@/*': ['./*'] },
  }
  const projectPath = join(SAMPLE_DIRECTORY, 'tsconfig.json')
  writeFileSync(
    projectPath,
    JSON.stringify({ compilerOptions, files: [...files, join(import.meta.dirname, 'host-app.d.ts')] }),
  )
  const { status, stdout, stderr } = spawnSync(process.execPath, [TSC_PATH, '--project', projectPath], {
    encoding: 'utf8',
  })
  assert.deepEqual([status, stdout, stderr], [0, '', ''])
})

for (const { location, code, file } of filterSamples('js')) {
  it(`${location} prints the output in its comments`, () => {
    const expectedLines = [...code.matchAll(/console\.log\(.*\)\s+\/\/ (.*)/g)].map(([, line]) => `${line}\n`)
    assert.equal(runNode(file), expectedLines.join(''))
  })
}

for (const { location, file } of filterSamples('yaml')) {
  it(`${location} passes`, () =>
    assert.match(runNode(join(ROOT_DIRECTORY, 'dist/cli/main.js'), 'test', file), /, 0 failed/))
}

it('links resolve to an existing file and heading', () => {
  const toAnchor = (heading) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-')
  for (const { page, text } of pages) {
    for (const [link, path, fragment] of text.matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)) {
      const file = path ? join(ROOT_DIRECTORY, dirname(page), path) : join(ROOT_DIRECTORY, page)
      assert.ok(existsSync(file), `${page}: ${link}`)
      const headings = fragment ? [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)] : []
      assert.ok(!fragment || headings.some(([, heading]) => toAnchor(heading) === fragment), `${page}: ${link}`)
    }
  }
})

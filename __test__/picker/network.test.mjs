import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import { after, test } from 'node:test'
import {
  BUDGET_ANSWER,
  captureWarnings,
  requestPick,
  BUDGET_RESPONSE,
  setEnv,
  setUpRouter,
  neverRespond,
} from './support.mjs'

const directory = mkdtempSync(join(tmpdir(), 'chat-arbiter-tls-'))
after(() => rmSync(directory, { recursive: true }))

function createCertificate(name, ...extraArgs) {
  const [key, cert] = [join(directory, `${name}.key`), join(directory, `${name}.pem`)]
  const command = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=${name}`
  execFileSync('openssl', [...command.split(' '), '-keyout', key, '-out', cert, ...extraArgs], { stdio: 'pipe' })
  return { key, cert }
}

const caCertificate = createCertificate('authority')
const extensions = ['-addext', 'subjectAltName=IP:127.0.0.1', '-addext', 'basicConstraints=CA:FALSE']
const serverCertificate = createCertificate(
  'server',
  '-CA',
  caCertificate.cert,
  '-CAkey',
  caCertificate.key,
  ...extensions,
)
const readTlsOptions = ({ key, cert }) => ({ key: readFileSync(key), cert: readFileSync(cert) })
const tls = readTlsOptions(serverCertificate)

/** Starts a proxy that tunnels only to the stand-in. Returns an array that collects its CONNECT requests. */
async function startProxy(t, standIn) {
  const tunnels = []
  const proxy = createServer().on('connect', (request, socket) => {
    tunnels.push(request)
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    pipeline(socket, connect(new URL(standIn.url).port, '127.0.0.1'), socket, () => {})
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  t.after(() => proxy.close())
  setEnv(t, { HTTPS_PROXY: `http://me:pw@127.0.0.1:${proxy.address().port}`, NODE_EXTRA_CA_CERTS: caCertificate.cert })
  return tunnels
}

test('a server is trusted only when its CA is in NODE_EXTRA_CA_CERTS', async (t) => {
  const warnings = captureWarnings(t)
  const { router, standIn } = await setUpRouter(t, BUDGET_RESPONSE, {}, { tls })
  setEnv(t, { NODE_EXTRA_CA_CERTS: join(directory, 'missing.pem') })
  assert.match((await requestPick(router)).error, /cannot be reached/)
  assert.match(warnings[0], /UnknownIssuer/)
  assert.equal(standIn.calls.length, 0)
  setEnv(t, { NODE_EXTRA_CA_CERTS: caCertificate.cert })
  assert.deepEqual((await requestPick(router)).response, BUDGET_ANSWER)
})

const createSelfSigned = (name, address) =>
  createCertificate(name, '-addext', `subjectAltName=IP:${address}`, '-addext', 'basicConstraints=critical,CA:TRUE')
const selfSignedCertificate = createSelfSigned('own', '127.0.0.1')
const wrongHostCertificate = createSelfSigned('misnamed', '127.0.0.2')

/** `openssl req` cannot backdate a certificate, so this re-signs one with a negative validity period. */
function createExpiredCopy({ key, cert }) {
  execFileSync('openssl', ['x509', '-in', cert, '-key', key, '-days', '-1', '-out', `${cert}.old`], { stdio: 'pipe' })
  return { key, cert: `${cert}.old` }
}

test('a self-signed server is trusted when its own certificate is in NODE_EXTRA_CA_CERTS', async (t) => {
  setEnv(t, { NODE_EXTRA_CA_CERTS: selfSignedCertificate.cert })
  const { router } = await setUpRouter(t, BUDGET_RESPONSE, {}, { tls: readTlsOptions(selfSignedCertificate) })
  assert.deepEqual((await requestPick(router)).response, BUDGET_ANSWER)
})

for (const [name, servedCertificate, expectedWarning, trustedCertificate = servedCertificate] of [
  ['is not in the file', selfSignedCertificate, /UnknownIssuer/, caCertificate],
  ['is for another host', wrongHostCertificate, /not valid for name/],
  ['has expired', createExpiredCopy(selfSignedCertificate), /expired/i],
]) {
  test(`a self-signed certificate that ${name} is rejected, with the cause`, async (t) => {
    const warnings = captureWarnings(t)
    setEnv(t, { NODE_EXTRA_CA_CERTS: trustedCertificate.cert })
    const { router, standIn } = await setUpRouter(t, BUDGET_RESPONSE, {}, { tls: readTlsOptions(servedCertificate) })
    await requestPick(router)
    assert.match(warnings.join(), expectedWarning)
    assert.equal(standIn.calls.length, 0)
  })
}

test('picks reuse a connection', async (t) => {
  const { router, standIn } = await setUpRouter(t, BUDGET_RESPONSE)
  for (const input of ['a', 'b', 'c']) await requestPick(router, input)
  assert.deepEqual([standIn.calls.length, new Set(standIn.calls.map(({ port }) => port)).size], [3, 1])
})

test('over HTTP/2 a timeout cancels its call and keeps the connection', async (t) => {
  setEnv(t, { NODE_EXTRA_CA_CERTS: caCertificate.cert })
  const respond = ({ userInput }) => (userInput === 'slow' ? neverRespond : BUDGET_RESPONSE)
  const { router, standIn } = await setUpRouter(t, respond, { timeoutMs: 1000 }, { tls })
  assert.equal((await requestPick(router, 'slow')).error, 'Timeout')
  await standIn.calls[0].closed
  assert.deepEqual((await requestPick(router)).response, BUDGET_ANSWER)
  assert.equal(standIn.calls[1].port, standIn.calls[0].port)
})

test('HTTPS_PROXY is used, and does not receive the API key', async (t) => {
  const { router, standIn } = await setUpRouter(t, BUDGET_RESPONSE, {}, { tls })
  const tunnels = await startProxy(t, standIn)
  assert.deepEqual((await requestPick(router)).response, BUDGET_ANSWER)
  const [{ url, headers }] = tunnels
  assert.equal(url, new URL(standIn.url).host)
  assert.deepEqual([headers['proxy-authorization'], headers['x-goog-api-key']], [`Basic ${btoa('me:pw')}`, undefined])
})

for (const [noProxy, expectedTunnelCount] of [
  ['localhost,127.0.0.1', 0],
  ['localhost 127.0.0.1:PORT', 0],
  ['*', 0],
  ['127.0.0.1:1', 1],
]) {
  test(`NO_PROXY=${noProxy} ${expectedTunnelCount ? 'does not bypass' : 'bypasses'} the proxy`, async (t) => {
    const { router, standIn } = await setUpRouter(t, BUDGET_RESPONSE, {}, { tls })
    const tunnels = await startProxy(t, standIn)
    setEnv(t, { NO_PROXY: noProxy.replace('PORT', new URL(standIn.url).port) })
    assert.deepEqual((await requestPick(router)).response, BUDGET_ANSWER)
    assert.equal(tunnels.length, expectedTunnelCount)
  })
}

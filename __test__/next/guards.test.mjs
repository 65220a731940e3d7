import assert from 'node:assert/strict'
import { describe, mock, test } from 'node:test'
import { createRouter } from 'chat-arbiter'
import { createGroundingLlmRoute, createRoutingRoute } from 'chat-arbiter/next'
import { createPostRequest } from './post-request.mjs'

process.env.SELECTION_INTENT_ARBITRATION_V1 = 'true'
const router = createRouter({ model: false })

const ACCEPTED_HEADERS = {
  'the same origin': {},
  'a charset': { 'content-type': 'Application/JSON; charset=utf-8' },
  'a proxy that forwards the host': { host: 'inner:3000', 'x-forwarded-host': 'App.test:443, edge.test' },
  'a proxy that hides the host': { host: 'inner:3000', 'sec-fetch-site': 'same-origin' },
  'a non-browser client': { origin: null },
}
const REJECTED_HEADERS = {
  'another origin': [{ origin: 'https://other.test' }, /Origin/],
  'another port': [{ origin: 'https://app.test:8443' }, /Origin/],
  'a sandboxed frame': [{ origin: 'null' }, /Origin/],
  "the proxy's inner origin": [{ origin: 'http://inner', host: 'inner', 'x-forwarded-host': 'app.test' }, /Origin/],
  'a sibling site': [{ 'sec-fetch-site': 'same-site' }, /Sec-Fetch-Site/],
  'a form': [{ 'content-type': 'text/plain;application/json' }, /Content-Type/],
}

for (const [createRoute, body] of [
  [createRoutingRoute, { input: 'héllo' }],
  [createGroundingLlmRoute, { userInput: 'héllo', candidates: [{ id: 'a', label: 'A' }] }],
]) {
  describe(createRoute.name, () => {
    const route = createRoute({ router })
    const bytes = Buffer.from(JSON.stringify(body))

    for (const [description, headers] of Object.entries(ACCEPTED_HEADERS)) {
      test(`accepts ${description}`, async () =>
        assert.equal((await route(createPostRequest(body, { headers }))).status, 200))
    }

    for (const [description, [headers, expectedError]] of Object.entries(REJECTED_HEADERS)) {
      test(`rejects ${description} without reading the body`, async () => {
        const request = createPostRequest(body, { headers })
        const response = await route(request)
        assert.deepEqual([response.status, request.bodyUsed], [403, false])
        assert.match((await response.json()).error, expectedError)
      })
    }

    test('rejects a method other than POST', async () =>
      assert.equal((await route(createPostRequest(body, { method: 'PUT' }))).status, 403))

    test('accepts only a caller name or true from authorize, and returns its Response unchanged', async () => {
      for (const [authorizeResult, expectedStatus] of [
        [true, 200],
        ['user-7', 200],
        ['', 403],
        [null, 403],
        [false, 403],
        [undefined, 403],
        [{ user: null }, 403],
        [new Response(null, { status: 429 }), 429],
      ]) {
        const authorize = mock.fn(async () => authorizeResult)
        const request = createPostRequest(body)
        assert.equal((await createRoute({ router, authorize })(request)).status, expectedStatus)
        assert.equal(authorize.mock.calls[0].arguments[0], request)
      }
    })

    test('accepts a body of exactly maxBodyBytes, in chunks that split a character', async () => {
      const chunks = ReadableStream.from([...bytes].map((byte) => Uint8Array.of(byte)))
      assert.equal((await createRoute({ router, maxBodyBytes: bytes.length })(createPostRequest(chunks))).status, 200)
      assert.equal(
        (await createRoute({ router, maxBodyBytes: bytes.length - 1 })(createPostRequest(bytes))).status,
        413,
      )
    })

    test('stops reading an endless body, regardless of its Content-Length', async () => {
      const endlessStream = new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(65_536)) })
      const response = await route(createPostRequest(endlessStream, { headers: { 'content-length': '10' } }))
      assert.deepEqual([response.status, (await response.json()).code], [413, 'LIMIT_EXCEEDED'])
    })

    test('does not read a body whose Content-Length exceeds the limit', async () => {
      const request = createPostRequest(body, { headers: { 'content-length': '2000000' } })
      assert.deepEqual([(await route(request)).status, request.bodyUsed], [413, false])
    })

    test('returns 400 for a malformed body', async () => {
      for (const invalidBody of [undefined, '{', 'null', Uint8Array.of(0x22, 0xff, 0x22)]) {
        const response = await route(createPostRequest(invalidBody))
        assert.deepEqual([response.status, (await response.json()).code], [400, 'INVALID_REQUEST'])
      }
    })

    test('returns 400 for an aborted body', async () => {
      const abortedStream = ReadableStream.from(
        (async function* () {
          yield bytes
          throw new Error('aborted')
        })(),
      )
      const response = await route(createPostRequest(abortedStream))
      assert.deepEqual(
        [response.status, (await response.json()).error],
        [400, 'invalid request: the body is truncated'],
      )
    })

    test('rejects a misspelt option, which would leave the route unauthenticated', () => {
      assert.throws(() => createRoute({ authorise: () => false }), { code: 'INVALID_CONFIG', message: /authorise/ })
    })
  })
}

import { HttpError } from './http-error.js'

/** Reads the body, and throws once it exceeds `maxBytes`. `Content-Length` may be absent or wrong. */
export async function readBody(request: Request, maxBytes: number): Promise<Uint8Array> {
  if (Number(request.headers.get('content-length')) > maxBytes) throw createSizeError(maxBytes)
  if (!request.body) return new Uint8Array()

  const reader = request.body.getReader()
  const chunks: Uint8Array[] = []
  let byteCount = 0
  for (;;) {
    const { done, value } = await reader.read().catch(throwTruncatedBody)
    if (done) break
    byteCount += value.byteLength
    // Cancelling the stream could close the socket before the error response is sent.
    if (byteCount > maxBytes) throw createSizeError(maxBytes)
    chunks.push(value)
  }
  return chunks[0]?.byteLength === byteCount ? chunks[0] : Buffer.concat(chunks, byteCount)
}

/** A client that disconnects mid-request is a 400, so that it does not appear in the server's error log. */
function throwTruncatedBody(): never {
  throw new HttpError('INVALID_REQUEST', 'invalid request: the body is truncated')
}

function createSizeError(maxBytes: number): HttpError {
  return new HttpError('LIMIT_EXCEEDED', `limit exceeded: the body is over ${maxBytes} bytes`)
}

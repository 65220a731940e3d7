/** Creates a same-origin POST request. A header whose value is `null` is omitted. */
export function createPostRequest(body, { headers, ...init } = {}) {
  const mergedHeaders = { 'content-type': 'application/json', host: 'app.test', origin: 'https://app.test', ...headers }
  return new Request('http://localhost:3000/api/chat/routing', {
    method: 'POST',
    body: body?.constructor === Object ? JSON.stringify(body) : body,
    headers: Object.entries(mergedHeaders).filter(([, value]) => value !== null),
    duplex: 'half',
    ...init,
  })
}

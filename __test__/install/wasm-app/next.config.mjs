const strict = { key: 'content-security-policy', value: "script-src 'self' 'unsafe-inline'" }

export default {
  output: 'standalone',
  // Only the addon needs this.
  serverExternalPackages: process.env.WITHOUT_ADDON ? [] : ['chat-arbiter'],
  headers: async () => [{ source: '/in-page', has: [{ type: 'query', key: 'strict' }], headers: [strict] }],
}

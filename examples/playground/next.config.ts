import type { NextConfig } from 'next'

export default {
  serverExternalPackages: ['chat-arbiter'],
  // Only because this app sits inside another project: Next.js would take that one's folder for its root.
  outputFileTracingRoot: __dirname,
} satisfies NextConfig

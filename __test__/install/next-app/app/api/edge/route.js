export const runtime = 'edge'

// The mistake under test. A static import would fail the build, with the same message.
export async function GET() {
  return new Response(await import('chat-arbiter/next').then(() => 'loaded', String))
}

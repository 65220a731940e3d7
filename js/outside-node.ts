// The module that `chat-arbiter` and `chat-arbiter/next` resolve to when the `node` export condition is not set.
throw new Error(
  'chat-arbiter is a native addon, so it runs only in Node.js. ' +
    "In the browser, import 'chat-arbiter/client' instead. " +
    "In a Next.js route, remove `export const runtime = 'edge'`. " +
    "In Jest, use `testEnvironment: 'node'`.",
)

// Only compiled. Each expected error shows that an entry point's types have not decayed to `any`.
import { createRouter, type Router, type RoutingResult } from 'chat-arbiter'
import { createDispatcher, type HostContext, type HostResult } from 'chat-arbiter/client'
import { createGroundingLlmRoute, createRoutingRoute } from 'chat-arbiter/next'
import { inPage, loadRouter } from 'chat-arbiter/wasm'

const router = createRouter({ model: false })

export async function getSelectedLabel(input: string): Promise<string | undefined> {
  const { decision }: RoutingResult = await router.dispatchRouting({ input })
  // @ts-expect-error: only one kind of decision has an option
  void decision.option
  return decision.type === 'select_option' ? decision.option.label : undefined
}

export const routes: ((request: Request) => Promise<Response>)[] = [
  createRoutingRoute({ router, authorize: (request) => request.headers.has('cookie') }),
  createGroundingLlmRoute({ router }),
  // @ts-expect-error: `authorize` is a function
  createRoutingRoute({ authorize: true }),
]

declare function legacy(ctx: HostContext): Promise<HostResult>

export const dispatcher = createDispatcher({ legacy, send: router.dispatchRouting })
// @ts-expect-error: `legacy` is required
createDispatcher({})

export const local = createDispatcher({ legacy, inPage })
export const portable: Promise<Router> = loadRouter({ graceTurns: 3 })
// @ts-expect-error: WebAssembly has no model
loadRouter({ model: {} })

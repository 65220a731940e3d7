import { loadRouter } from 'chat-arbiter/wasm'

export async function routeMessage(input, locale) {
  const options = ['Garden', 'Taxes'].map((label) => ({ id: label, label }))
  const router = await loadRouter()
  const { decision } = await router.dispatchRouting({ input, locale, events: [{ type: 'options_shown', options }] })
  return decision.option.label
}

export const GET = async ({ nextUrl: { searchParams } }) =>
  new Response(await routeMessage(searchParams.get('input'), searchParams.get('locale')))

import { MockLanguageModelV4 } from 'ai/test'

type Generate = MockLanguageModelV4['doGenerate']
type Prompt = Parameters<Generate>[0]['prompt']
type Content = Awaited<ReturnType<Generate>>['content'][number]

/** A mock of a provider's model, so that the example needs no API key. It handles only “tidy up” and drafting replies. */
export function createMockModel(): MockLanguageModelV4 {
  return new MockLanguageModelV4({
    async doGenerate({ prompt }) {
      const content = generateContent(prompt)
      return {
        content: [content],
        finishReason: { unified: content.type === 'text' ? 'stop' : 'tool-calls', raw: undefined },
        usage: {
          inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
          outputTokens: { total: 0, text: 0, reasoning: 0 },
        },
        warnings: [],
      }
    },
  })
}

function generateContent(prompt: Prompt): Content {
  const lastMessageJson = JSON.stringify(prompt.at(-1))
  const createToolCall = (toolName: string, input: object): Content => ({
    type: 'tool-call',
    toolCallId: `call-${prompt.length}`,
    toolName,
    input: JSON.stringify(input),
  })
  if (prompt.at(-1)?.role === 'tool')
    return { type: 'text', text: /"type":"text"/.test(lastMessageJson) ? 'Done.' : 'I left it.' }
  if (/tidy/i.test(lastMessageJson)) return createToolCall('delete', { ids: ['m2'] })
  const [, id] = /the email with id (\w+)/.exec(lastMessageJson) ?? []
  if (id) return createToolCall('reply', { id, text: 'Thanks, that works for me.' })
  return { type: 'text', text: 'A real model would answer that. This one only knows “tidy up”.' }
}

import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { describe, it } from 'node:test'
import { fileURLToPath } from 'node:url'
import { readConversations } from '../dist/testing/read-conversations.js'
import { checkConversation } from '../dist/testing/run-conversation.js'
import { createRouter } from '../dist/index.js'
import { createWasmRouter } from './support/wasm-router.mjs'

const conversationDirectory = fileURLToPath(new URL('conversations/', import.meta.url))

for (const [engine, routerFactory] of Object.entries({ addon: createRouter, wasm: createWasmRouter })) {
  for (const file of readdirSync(conversationDirectory)) {
    describe(`${file} (${engine})`, () => {
      for (const conversation of readConversations(conversationDirectory + file)) {
        it(conversation.name, async () =>
          assert.equal((await checkConversation(conversation, routerFactory)).join('\n'), ''),
        )
      }
    })
  }
}

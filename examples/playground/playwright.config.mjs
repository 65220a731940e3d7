import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { defineConfig } from '@playwright/test'

const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))

export default defineConfig({
  testDir: 'e2e',
  forbidOnly: true,
  workers: 1,
  reporter: 'list',
  use: {
    viewport: { width: 1360, height: 720 },
    // Without a Chromium on the PATH, Playwright looks for the one that `playwright install` fetches.
    launchOptions: { executablePath: onPath('chromium').find(existsSync) },
  },
})

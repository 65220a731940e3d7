import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'

/** Without a Chromium on the PATH, Playwright looks for the one that `npx playwright-core install chromium` fetches. */
export function launchChromium() {
  const candidatePaths = process.env.PATH.split(delimiter).map((directory) => join(directory, 'chromium'))
  return chromium.launch({ executablePath: candidatePaths.find(existsSync) })
}

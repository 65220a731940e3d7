/** Returns the hash of the core's sources, from scripts/build-core-id.mjs. Equal ids mean equal routing rules. */
export const getCoreId = (): string => require('../generated/core-id.js')

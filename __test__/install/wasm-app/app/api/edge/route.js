export { GET } from '../../route-message.js'

export const runtime = 'edge'

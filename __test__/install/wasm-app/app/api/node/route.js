export { GET } from '../../route-message.js'

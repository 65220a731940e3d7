export default { output: 'standalone', serverExternalPackages: ['chat-arbiter'] }

// Matches the host app's test setup: ts-jest, CommonJS and the Node environment.
module.exports = {
  testEnvironment: 'node',
  transform: { '\\.ts$': ['ts-jest', { tsconfig: '<rootDir>/tsconfig.json' }] },
}

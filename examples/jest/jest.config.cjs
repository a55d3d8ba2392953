const presets = [
  ['@babel/preset-env', { targets: { node: 'current' } }],
  ['@babel/preset-react', { runtime: 'automatic' }],
];

module.exports = {
  testEnvironment: 'jsdom',
  transform: { '\\.jsx?$': ['babel-jest', { presets }] },
  // The package is ES modules, so Jest must transform it. The first name is pnpm's folder for it.
  transformIgnorePatterns: ['/node_modules/(?!\\.pnpm/@spider-solitaire|@spider-solitaire/)'],
  moduleNameMapper: { '\\.css$': 'identity-obj-proxy' },
};

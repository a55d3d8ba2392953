// The rules live beside the package that installs their plugins.
export { default } from './tools/lint/eslint.js';

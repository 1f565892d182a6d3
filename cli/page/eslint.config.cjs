// CommonJS, because only `require` looks in NODE_PATH, which is how `ci/test-viewer` says where the rules are installed.
const globals = require("globals");

module.exports = [
  { ignores: ["**/three.min.js"] },
  require("@eslint/js").configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["**/*.cjs"], languageOptions: { globals: globals.node } },
];

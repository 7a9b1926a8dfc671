// Loads the bundle's chunks with V8's code cache, which saves compiling them on every run.
// A cache from another version of Node.js, or none, only means that the chunk is compiled as usual.
const { readFileSync } = require('node:fs');
const { dirname, resolve } = require('node:path');
const { Script } = require('node:vm');

// A scan is short and its work is spread thin, so V8's usual eagerness to optimize costs more than it gains.
// Later versions of V8 have no such flag. The build sets it too, since a cache is valid only under the same flags.
if (process.versions.v8.startsWith('11.')) require('node:v8').setFlagsFromString('--interrupt-budget=1000000');

const loaded = new Map();
const importModule = (url) => import(url);

function compile(filename, cachedData) {
  const source = readFileSync(filename, 'utf8');
  return new Script(`(function (module, require, __filename, __importModule) {${source}\n})`, { filename, cachedData });
}

function cacheOf(filename) {
  try {
    return readFileSync(`${filename}.cache`);
  } catch {
    return undefined;
  }
}

function load(filename) {
  if (!loaded.has(filename)) {
    const chunk = { exports: {} };
    const requireFromChunk = (id) => (id.startsWith('.') ? load(resolve(dirname(filename), id)) : require(id));
    loaded.set(filename, chunk);
    compile(filename, cacheOf(filename)).runInThisContext()(chunk, requireFromChunk, filename, importModule);
  }
  return loaded.get(filename).exports;
}

module.exports = { compile, loadEntry: (name) => load(resolve(__dirname, 'chunks', `${name}.js`)) };

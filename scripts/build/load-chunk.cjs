// Loads the bundle's chunks with V8's code cache, which saves compiling them on every run.
// A cache from another version of Node.js, a damaged one, or none, only means that the chunk is compiled as usual.
const { readFileSync } = require('node:fs');
const { dirname, resolve } = require('node:path');
const { Script } = require('node:vm');
const { crc32 } = require('node:zlib');

// A scan is short and its work is spread thin, so V8's usual eagerness to optimize costs more than it gains.
// Later versions of V8 have no such flag.
const HAS_BUDGET_FLAG = process.versions.v8.startsWith('11.3.');
const USUAL_BUDGET = 67_584;
const SCAN_BUDGET = 1_000_000;

const loaded = new Map();
const importModule = (url) => import(url);
const setBudget = (budget) => require('node:v8').setFlagsFromString(`--interrupt-budget=${budget}`);
let isTuned = false;

const SEAL_BYTES = 4;

/** V8 compares only the length of the source with its cache, and trusts the cache's bytes. */
const sealOf = (source, cache) => crc32(cache, crc32(source));

function cacheOf(filename, source) {
  try {
    const sealed = readFileSync(`${filename}.cache`);
    const cache = sealed.subarray(SEAL_BYTES);
    return sealed.readUInt32BE() === sealOf(source, cache) ? cache : undefined;
  } catch {
    return undefined;
  }
}

function compile(filename) {
  const source = readFileSync(filename);
  const wrapped = `(function (module, require, __filename, __importModule) {${source}\n})`;
  return new Script(wrapped, { filename, cachedData: cacheOf(filename, source) });
}

/** What the build stores beside a chunk. */
function sealed(filename, cache) {
  const seal = Buffer.alloc(SEAL_BYTES);
  seal.writeUInt32BE(sealOf(readFileSync(filename), cache));
  return Buffer.concat([seal, cache]);
}

/** Code caches, Node's own too, are valid only under the usual flags. */
function underUsualFlags(work) {
  if (!isTuned) return work();
  isTuned = false;
  setBudget(USUAL_BUDGET);
  try {
    return work();
  } finally {
    setBudget(SCAN_BUDGET);
    isTuned = true;
  }
}

/** Stands for a chunk's exports, and loads it when one is first read. Shared chunks only define things, so that is safe. */
function onFirstUse(filename) {
  const exported = {};
  const get = (_, name) => Object.assign(Object.setPrototypeOf(exported, Object.prototype), load(filename))[name];
  return Object.setPrototypeOf(exported, new Proxy({}, { get }));
}

function evaluate(filename) {
  const chunk = { exports: {} };
  const requireFromChunk = (id) => {
    if (!id.startsWith('.')) return require(id);
    const other = resolve(dirname(filename), id);
    return id.startsWith('./chunk-') && !loaded.has(other) ? onFirstUse(other) : load(other);
  };
  compile(filename).runInThisContext()(chunk, requireFromChunk, filename, importModule);
  // No export is ever reassigned, and copying them spares two getters on every call between chunks.
  return { ...chunk.exports };
}

function load(filename) {
  if (!loaded.has(filename)) {
    const exported = underUsualFlags(() => evaluate(filename));
    loaded.set(filename, exported);
  }
  return loaded.get(filename);
}

const loadEntry = (name) => load(resolve(__dirname, 'chunks', `${name}.js`));

/** Only a program may change V8's flags: a library shares its process. */
function runProgram(name) {
  isTuned = HAS_BUDGET_FLAG;
  loadEntry(name);
}

module.exports = { compile, loadEntry, runProgram, sealed };

// Loads the bundle's chunks, each when it is first needed.
const { dirname, resolve } = require('node:path');
const { compile } = require('./code-cache.cjs');

// A scan is short and its work is spread thin, so V8's usual eagerness to optimize costs more than it gains. It also lets
// the heap grow to several times what is alive. Both flags are only thresholds, and are set for the one version they suit.
const IS_TUNABLE = process.versions.v8.startsWith('11.3.');
const USUAL_FLAGS = '--interrupt-budget=67584 --heap-growing-percent=0';
const SCAN_FLAGS = '--interrupt-budget=1000000 --heap-growing-percent=10';

const loaded = new Map();
const importModule = (url) => import(url);
const setFlags = (flags) => require('node:v8').setFlagsFromString(flags);
let isTuned = false;
let mayStore = false;

/** Code caches, Node's own too, are valid only under the usual flags. */
function underUsualFlags(work) {
  if (!isTuned) return work();
  isTuned = false;
  setFlags(USUAL_FLAGS);
  try {
    return work();
  } finally {
    setFlags(SCAN_FLAGS);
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
  compile(filename, { mayStore }).runInThisContext()(chunk, requireFromChunk, filename, importModule);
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
  isTuned = IS_TUNABLE;
  // The Action runs once on each machine, and a cache that is made under options of V8 suits no run without them.
  mayStore = name === 'cli' && process.execArgv.length === 0 && !process.env.NODE_OPTIONS;
  loadEntry(name);
}

module.exports = { loadEntry, runProgram };

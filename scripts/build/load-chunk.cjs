// Loads the bundle's chunks, each when it is first needed.
const { dirname, resolve } = require('node:path');
const { compile } = require('./code-cache.cjs');

/** Thresholds of V8, each with its usual value and the one that suits a scan. They were measured for one version. */
const THRESHOLDS = [
  // A scan is short and its work is spread thin, so optimizing early costs more than it gains.
  ['interrupt-budget', 67_584, 1_000_000],
  // Nearly every pattern runs twice, and would be compiled twice.
  ['regexp-tier-up-ticks', 1, 0],
  // The heap would grow to several times what is alive.
  ['heap-growing-percent', 0, 10],
];
const IS_TUNABLE = process.versions.v8.startsWith('11.3.');
const USUAL_FLAGS = THRESHOLDS.map(([name, usual]) => `--${name}=${usual}`).join(' ');
const SCAN_FLAGS = THRESHOLDS.map(([name, , tuned]) => `--${name}=${tuned}`).join(' ');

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
    if (!id.startsWith('.')) return underUsualFlags(() => require(id));
    const other = resolve(dirname(filename), id);
    return id.startsWith('./chunk-') && !loaded.has(other) ? onFirstUse(other) : load(other);
  };
  const script = underUsualFlags(() => compile(filename, { mayStore }));
  script.runInThisContext()(chunk, requireFromChunk, filename, importModule);
  // No export is ever reassigned, and copying them spares two getters on every call between chunks.
  return { ...chunk.exports };
}

function load(filename) {
  if (!loaded.has(filename)) loaded.set(filename, evaluate(filename));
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

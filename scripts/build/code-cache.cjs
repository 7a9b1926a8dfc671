// Keeps V8's compiled form of each chunk beside it, for each version of V8. A missing or damaged one costs only time.
const { accessSync, constants, readFileSync, renameSync, writeFileSync } = require('node:fs');
const { dirname } = require('node:path');
const { Script } = require('node:vm');
const { crc32 } = require('node:zlib');

const SEAL_BYTES = 4;

const cacheFileOf = (filename) => `${filename}.${process.versions.v8}.cache`;

/** V8 compares only the length of the source with its cache, and trusts the cache's bytes. */
const sealOf = (source, cache) => crc32(cache, crc32(source));

function readCache(filename, source) {
  try {
    const sealed = readFileSync(cacheFileOf(filename));
    const cache = sealed.subarray(SEAL_BYTES);
    return sealed.readUInt32BE() === sealOf(source, cache) ? cache : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(filename, source, cache) {
  const seal = Buffer.alloc(SEAL_BYTES);
  seal.writeUInt32BE(sealOf(source, cache));
  const draft = `${filename}.${process.pid}.cache`;
  try {
    writeFileSync(draft, Buffer.concat([seal, cache]));
    renameSync(draft, cacheFileOf(filename));
  } catch {
    // The disk is full, or another run has the file open.
  }
}

function isWritable(folder) {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Puts every function in the cache, and not only those that this run calls. */
function compileEagerly(code, filename) {
  const { setFlagsFromString } = require('node:v8');
  setFlagsFromString('--no-lazy');
  try {
    return new Script(code, { filename });
  } finally {
    setFlagsFromString('--lazy');
  }
}

/** With `mayStore`, a cache that is lacking is made for later runs. */
function compile(filename, { mayStore }) {
  const source = readFileSync(filename);
  const code = source.toString();
  const cachedData = readCache(filename, source);
  if (cachedData || !mayStore || !isWritable(dirname(filename))) return new Script(code, { filename, cachedData });
  const script = compileEagerly(code, filename);
  writeCache(filename, source, script.createCachedData());
  return script;
}

module.exports = { compile };

// Compiles the schemas of the files that users write, so that a scan need not load the schema compiler.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';

/** The schemas of each module. Those that most scans have no need of stand apart. */
const MODULES = {
  'core/config/validators.cjs': ['config', 'pack'],
  'core/observed/evidence-validator.cjs': ['evidence'],
  'features/fleet/fleet-validator.cjs': ['fleet'],
  'features/mx/storage/validators.cjs': ['mx-event', 'mx-snapshot', 'frontier-snapshot'],
};

const exportName = (name) => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());

export function compileSchemas(root) {
  for (const [file, names] of Object.entries(MODULES)) {
    const ajv = new Ajv({ code: { source: true }, verbose: true, allowUnionTypes: true, strictTuples: false });
    for (const name of names) {
      ajv.addSchema(JSON.parse(readFileSync(join(root, `schema/${name}.schema.json`), 'utf8')), name);
    }
    writeFileSync(join(root, file), standalone(ajv, Object.fromEntries(names.map((name) => [exportName(name), name]))));
  }
}

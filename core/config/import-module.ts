// The build replaces this file, since code that V8 loads from its cache has neither `import()` nor `import.meta`.
import { fileURLToPath } from 'node:url';

/** Imports a user's module. */
export const importModule = (url: string): Promise<{ default?: unknown }> => import(url);

/** A file two folders below the root of the running linter, in the source and in the build alike. */
export const OWN_FILE: string = fileURLToPath(import.meta.url);

/** Imports a user's module. The build replaces this file, since code that V8 loads from its cache cannot call `import()`. */
export const importModule = (url: string): Promise<{ default?: unknown }> => import(url);

import { list } from '../rows.js';

export const SCRIPT_EXTENSIONS = list('.js, .jsx, .mjs, .cjs, .ts, .tsx, .mts, .vue, .svelte');

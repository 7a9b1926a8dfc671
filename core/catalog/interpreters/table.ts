import { javascript } from './javascript.js';
import { others } from './others.js';
import { python } from './python.js';
import { ruby } from './ruby.js';
import { shell } from './shell.js';
import type { Interpreter } from './types.js';
import { windows } from './windows.js';

export const INTERPRETERS: readonly Interpreter[] = [shell, python, javascript, ruby, windows, others];

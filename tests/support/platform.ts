import { sep } from 'node:path';
import { test } from 'uvu';

/** For a test that needs a POSIX shell, signals, or a file name that Windows forbids. */
export const posixTest = process.platform === 'win32' ? test.skip : test;

/** A path that git can hand to its shell, which drops backslashes. */
export const shellPath = (path) => path.replaceAll(sep, '/');

/** The variables that move a program's temporary folder, on every system. */
export const temporaryIn = (folder) => ({ TMPDIR: folder, TEMP: folder, TMP: folder });

// What is known of the small programs and variables that shell text uses.
import { extensionOf } from '../../paths.js';
import { wordSet, wordsOf } from '../../text.js';

/** Built-ins, and programs like them, that do no work of their own. */
export const IDLE =
  wordSet(`: true false echo printf test [ [[ read unset local declare typeset readonly export break continue wait sleep umask
  ulimit shopt alias unalias type hash getopts let pwd dirname basename realpath readlink which tput clear mapfile
  readarray cd pushd popd set shift trap exit return source . builtin disown jobs dirs Write-Host Write-Output`);

/** Commands that succeed whatever went before. */
export const QUIET = wordSet('true : echo printf cat tail head sleep exit return continue break touch rm ls kill');
/** Filters that succeed whatever they read. */
export const PASSIVE = wordSet('tee cat tail head sed sort uniq tr cut wc ts less column xcpretty xcbeautify');
export const COMPARERS = new Set(['diff', 'cmp', 'grep']);
export const OUTPUT_OPTIONS = new Set(['-o', '--output', '--outfile', '-OutFile']);
export const MAKES_FILES = new Set(['curl', 'wget', 'cp', 'mv', 'ln', 'install', 'tee', 'touch']);

/** Variables in which task runners give the repository's root. */
export const RUNNER_ROOT_VARIABLES = wordsOf(
  'MISE_PROJECT_ROOT DEVBOX_PROJECT_ROOT PROJECT_CWD BUILD_WORKSPACE_DIRECTORY',
);

/** The endings of scripts that mostly string other programs together. */
export const SHELL_LIKE_EXTENSIONS = ['.sh', '.ps1'];

export const isShell = (path: string, text: string): boolean =>
  [...SHELL_LIKE_EXTENSIONS, '.bash', '.zsh'].includes(extensionOf(path)) || /^#![^\n]{0,40}sh\b/.test(text);

export const isPosixShell = (path: string, text: string): boolean =>
  isShell(path, text) && extensionOf(path) !== '.ps1';

export const SHELL_SCRIPT_NAME = /\.(?:sh|ps1|cmd|bat)$/;

/** Cmdlets, their short names and scripts, which leave the status of the last program as it is. */
export const BUILT_INTO_POWERSHELL = [
  /^[A-Z][A-Za-z]+-[A-Za-z]+$|\.ps1$/,
  /^(?:get|set|new|write|remove|copy|move|test|push|pop|out|start|stop|select|compress|expand|invoke|add)-[a-z]+$/,
  /^(?:echo|write|cd|chdir|pushd|popd|pwd|ls|dir|cat|type|cp|copy|mv|move|ren|rm|del|rmdir|mkdir|md|sleep|cls)$/i,
  /^(?:exit|return|set|kill|ps|tee|sort|diff|curl|wget|iwr|irm|iex|gc|gci|ni|sls|start|refreshenv)$/i,
];
/** With one of these, a script looks at each status itself. */
export const JUDGES_IN_POWERSHELL = /LASTEXITCODE|\$\?|PSNativeCommand|\b(?:throw|trap|exit)\b|\|\|/i;

// What programs are for, where their effects do not tell.

/** They delete whatever they are given, so only a task's name can say that they clean the project. */
export const REMOVERS = new Set(['rm', 'rmdir', 'rimraf', 'del', 'del-cli', 'premove', 'shx', 'find', 'git']);
export const REMOTE_CLIENTS = new Set([
  'curl',
  'gh',
  'glab',
  'aws',
  'az',
  'gcloud',
  'wrangler',
  'vercel',
  'flyctl',
  'heroku',
]);
export const CONFIGURERS = new Set(['configure', 'autoreconf', 'autogen.sh']);
export const SITE_BUILDERS = new Set(['mkdocs', 'zensical', 'sphinx-build', 'sphinx-autobuild', 'mdbook']);
export const CLEAN_TARGET = / (?:-t|--target)[ =](?:full)?clean(?:all)?(?: |$)/;
export const SETUP_SCRIPT_ENDING = /\.(?:sh|bash|ps1|cmd|bat|py|[cm]?[jt]s|rb)$/;
export const DELETING_LINE = /^[ \t@]{0,16}(?:rm|rd|rmdir|del|Remove-Item|git clean)\b/im;
const OTHER_LANGUAGE = /\.(?:py|[cm]?[jt]s|rb|go|rs|exs|php|ps1)$/;
const OTHER_INTERPRETER = /^#!.{0,40}(?:python|ruby|node)/;

export const isShellText = (path: string, text: string): boolean =>
  !OTHER_LANGUAGE.test(path) && !OTHER_INTERPRETER.test(text);

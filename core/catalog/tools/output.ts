// What tools, runtimes and shells print, and how they exit.

export const CACHE_MARKS = [
  /\bcache hit\b|FULL TURBO/,
  /\(cached\)/,
  /\b(?:UP-TO-DATE|FROM-CACHE)\b/,
  /existing outputs match the cache|read the output from the cache|\[(?:local|remote) cache\]/,
  /Nothing to compile - all classes are up to date/,
];
export const PLACE_MARKS = [
  /\w\.[a-z]{1,6}(?::\d|\(\d{1,7}[,)]|:\[\d)/i,
  /\.[a-z]{1,6}"?,? (?:on )?line \d/i,
  // ESLint and those like it print the file above its lines.
  /^ {1,8}\d{1,7}:\d{1,5} {1,8}(?:error|warning|✖|×)/m,
];

/** A program that could not be started. A test may print the same, so the name must be one of the command's own. */
export const MISSING_PROGRAM = [
  /: ([\w./-]{1,80}): (?:command not found|not found|No such file or directory)/g,
  /command not found: ([\w./-]{1,80})/g,
  /'([\w./-]{1,80})' is not recognized as an internal/g,
  /(?:Failed to spawn:|no such command:|[Cc]ommand) [`"']([\w./-]{1,80})[`"'](?: not found|$)/gm,
  /exec: "([\w./-]{1,80})": executable file not found/g,
  /: No module named ([\w.]{1,80})/g,
];
/** A library that could not be loaded. */
export const MISSING_LIBRARY = [
  /ModuleNotFoundError: No module named '(\w{1,80})'/g,
  /Cannot find (?:module|package) '(@?\w[\w./-]{0,80})'/g,
];
export const NOT_INSTALLED =
  /npx canceled due to missing packages|Bundler::GemNotFound|JAVA_HOME is not set|\] Error 127$/m;

/** How Python's test runners end when they collect nothing. */
export const foundNoTests = (exitCode: unknown, output: string): boolean =>
  exitCode === 5 && /no tests ran/i.test(output);

export const REPORTED_FILE = /\.(?:[cm]?[jt]sx?|py|rb|php|go|rs|java|kt|cs|exs?|swift|dart|c|cc|cpp|feature|bats)$/;
export const INTEGRATION_CLASS = /[a-z]IT(?:Case)?$/;

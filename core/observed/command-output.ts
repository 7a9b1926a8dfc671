// What the output of a check tells about the run. The output itself is never kept.

const CACHE_MARKS = [
  /\bcache hit\b|FULL TURBO/,
  /\(cached\)/,
  /\b(?:UP-TO-DATE|FROM-CACHE)\b/,
  /existing outputs match the cache|read the output from the cache|\[(?:local|remote) cache\]/,
  /Nothing to compile - all classes are up to date/,
];

const PLACE_MARKS = [
  /\w\.[a-z]{1,6}(?::\d|\(\d{1,7}[,)]|:\[\d)/i,
  /\.[a-z]{1,6}"?,? (?:on )?line \d/i,
  // ESLint and those like it print the file above its lines.
  /^ {1,8}\d{1,7}:\d{1,5} {1,8}(?:error|warning|✖|×)/m,
];

export const showsCacheHit = (output: string): boolean => CACHE_MARKS.some((mark) => mark.test(output));

export const namesFileAndLine = (output: string): boolean => PLACE_MARKS.some((mark) => mark.test(output));

/** What a shell exits with when it cannot start a program. The last is that of cmd.exe. */
export const NOT_STARTED: readonly number[] = [126, 127, 9009];

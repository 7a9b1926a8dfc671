// What the lines of a set-up script do, in any of the languages that such scripts are written in.

const matchesAny = (patterns: readonly RegExp[]) => (line: string) => patterns.some((pattern) => pattern.test(line));

export const probesPrerequisite = matchesAny([
  /\bcommand -v |\bwhich[ (]|\b(?:hash|type(?: -[pP])?) [\w$"-]+ ?[&2]?>|Get-Command\b|LookPath\(|find_executable/,
  /(?:--version|\bversion|\binfo) ?(?:[&2]?>|\|\|)|process\.versions?\b|sys\.version_info/,
  /\bpg_isready\b|\bnc -z|\blsof -|\bpreconditions:/,
  // The test itself may be out of sight, as in a makefile's variable, while its message is not.
  /\b(?:not|[nN]either [\w ]{1,40} is) installed\b/,
  /(?:\[ |test )(?:! )?-[fe] "?[\w$./{}-]{0,60}\.env\b/,
]);

export const printsMessage = matchesAny([
  /\b(?:echo|printf?|puts|abort|warn\w*|die|fail|fatal|error|log\w*|Write-\w+)\b|\bmsg:|\bconsole\./i,
]);

/** In a language other than the shell. */
export const asksForInput = matchesAny([
  /^(?:\w+ ?= ?)?(?:input|getpass(?:\.getpass)?)\(/,
  /^(?:\$\w+ ?= ?)?Read-Host\b/,
  /^(?:(?:const|let) .{1,60} = )?(?:await )?(?:\w+\.question|inquirer\.prompt)\(/,
  /^\w+ = (?:STDIN\.|\$stdin\.)?gets\b/,
]);

export const offersWayRound = matchesAny([
  /-t [01]\b|\bCI\b|\$\{?[1#@*]/,
  /isatty|isTTY|interactive|unattended|--yes|getopts|argv|argparse|--no-input/i,
]);

export const MAIN_FUNCTION = /^(?:def|(?:async )?function) main\(|^if __name__ ==/;

/** What a doctor can check, and what shows that it does. */
export const DOCTOR_SUBJECTS: readonly (readonly [string, RegExp])[] = [
  ['the runtime', /\bcommand -v |\bwhich[ (]|--version|\bversion_info|process\.version|LookPath/],
  ['ports', /\blsof\b|\bnc -z|\bnetstat\b|\bss -|\bports?\b|EADDRINUSE/i],
  ['services', /docker (?:info|ps|compose)|["']docker["']|pg_isready|redis|postgres|mysql|nginx|\/health/i],
  ['credentials', /\.env\b|_(?:KEY|TOKEN|SECRET|PASSWORD)\b|credential|auth status/i],
];

export const PRINTS_USAGE = /\busage:|--help\)|-h\)|argparse|OptionParser/i;

/** A verb that tells what is being done, and advises nothing. */
export const REPORTED_ACTION = /\b(?:to|will|not) \w+|\b\w{1,12} (?:failed|complete)/gi;

const RUNNER_SYNTAX = /^\s{0,40}(?:- )?(?:["']?[\w-]{1,40}["']?(?::(?:\s|$)| = )|[|>]-?$|"{3}|'{3})/;

/** The shell text in the lines of a task, each at its line: without its heading, its keys and its runner's marks. */
export function shellTextOfTask(lines: readonly string[]): string {
  const shellOf = (line: string) => (RUNNER_SYNTAX.test(line) ? '' : line.replace(/^(\s{0,40})(?:@|- )/, '$1'));
  return ['', ...lines.slice(1).map(shellOf)].join('\n').replaceAll('$$', '$');
}

// How programs in the common languages do what a check script does.
// A match shows that one does; no match shows nothing.

import { list } from './rows.js';
export const WALKS_SOURCE =
  /\b(?:r?glob(?:Sync)?|readdirSync|readdir|walk|Walk|WalkDir|ParseDir|read_dir|packages\.Load)\(/;
export const READS_FILES =
  /\b(?:readFile(?:Sync)?|ReadFile|read_text|read_to_string|File\.read|ReadAllText|readString)\(|include_str!/;
export const EXITS_ON_PURPOSE = /\b(?:[eE]xit|SystemExit)[ (](?:1|\w{1,30}\(\)\))|\bexitCode ?= ?1/;
export const DOES_MORE = [
  /\b(?:writeFile|WriteFile|write_text|write_bytes|mkdir|unlink|rename|copyFile|rmSync|File\.write|shutil)/,
  /\b(?:subprocess|child_process|execa|requests|urllib|httpx|fetch\()|, ["'][wa]b?["']/,
];
export const FAILURES = [
  /\b(?:exit|return) (?:[1-9]|"?\$)/,
  /\b(?:[eE]xit|halt|exitProcess)\((?!0?\))/,
  /\bexitCode ?= ?(?!0)|\bExitCode::FAILURE/,
  /\braise SystemExit|\bthrow new |\babort[ (]|\blog\.Fatal|\b(?:bail|panic)!\(|^\s{0,40}assert /m,
];
export const LOOKS_FOR_TOOL = /command -v |shutil\.which\(|\bwhich [a-z]{1,20} ?[>&|]/;
export const ASKS_SERVER =
  /\b(?:curl|wget) [^\n]{0,200}(?:localhost|127\.0\.0\.1|:\/\/\$)|\bNet::HTTP\b|\burlopen\(|\brequests\.get\(/;
export const STARTS_PROGRAMS = /\b(?:subprocess|child_process|execa)\b/;
export const OPENS_FILES = /\bopen\(|\bgit\b|\bgrep -\w{0,6}[rR]/;

// How shell text does it.
export const INSPECTING_PROGRAMS = list('grep, egrep, rg, diff, cmp, comm, awk, jq, yq');
export const SEARCHES_FILES = /^(?:git grep|rg|diff|cmp|grep -[a-zA-Z]{0,6}[rR][a-zA-Z]{0,6}) /;

export const SEARCHES_TREE = /^(?:git grep|rg|e?grep(?: -\S{1,40}){0,5} -[a-zA-Z]{0,6}[rR][a-zA-Z]{0,6}) /;
export const FAILS_ON_MATCH = /(?:^|[\s@'"])(?:!|if) (?:git grep|rg|e?grep) /;

export const JUDGES_IMPORTS =
  /\bast\.Import|\.Imports\b|ImportsOnly|(?:must not|may not|never|cannot|forbidden|banned) import/i;

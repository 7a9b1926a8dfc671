import { lexiconOf } from '../../catalog/languages/lexicon.js';
import { splitSentences } from '../../catalog/languages/sentences.js';
import type { Resolution, ToolRun } from '../../catalog/runners/types.js';
import type { Location } from '../../model/evidence.js';
import { lineMatching } from '../../text.js';
import type { Facts, ReadContext } from '../types.js';
import { isOneOf } from './targets.js';
import type { ReleaseGate } from './types.js';

const MOST_SOURCES = 20;
const STRONG: readonly ReleaseGate['kind'][] = ['environment', 'trusted-publishing', 'approval', 'rollback'];

export const gate = (kind: ReleaseGate['kind'], summary: string, location: Location): ReleaseGate => ({
  kind,
  strong: STRONG.includes(kind),
  summary,
  location,
});

/** Tools that ask before they act, unless a flag tells them not to. */
const ASKS_FIRST = [
  ...['terraform', 'tofu', 'pulumi', 'cdk', 'sam de'],
  ...['release-it', 'lerna publish', 'mix hex', 'dart pub', 'flutter pub', 'cargo release'],
];
const DOES_NOT_ASK =
  /^(?:--?auto-approve|--yes|-y|--force|-f|--ci|--no-confirm.*|--require-approval(?:=never)?|--skip-preview)$/;

/** Tools that publish only a version which is new, or which a merged release request made. */
const CHECKS_VERSION = [
  ...['changeset', 'semantic-release', 'auto shipit', 'release-plz', 'nx release', 'cr upload'],
  ...['js-devtools/', 'helm/chart-releaser', 'katyo/', 'cycjimmy/semantic-release', 'python-semantic-release'],
];
const SKIPS_PUBLISHED = /^--skip[-_](?:existing|duplicate)(?:=true)?$/;

const ONLY_PRINTS = /^[ \t@]{0,16}(?:echo|printf) [^\n&|;$]*$/gm;

const SCRIPT_GATES: readonly [ReleaseGate['kind'], string, readonly RegExp[]][] = [
  [
    'confirmation',
    'asks for confirmation',
    [
      /\bread (?:-\w+ ){0,3}-\w{0,3}p|^[ \t@]{0,16}read (?![^\n]{0,200}<)/im,
      /Read-Host|\binput\(|^ +prompt: /m,
      /[[(]y\/n|\bconfirm|are you sure/i,
    ],
  ],
  // With an output format, the flag of `kubectl` renders a manifest for the next command to apply.
  ['dry-run', 'has a dry run', [/dry[-_ ]?run(?!=client[^\n]{0,40} -o)/i]],
  [
    'version-check',
    'checks the version or the tag first',
    [
      /git (?:describe|tag -l|tag --list|ls-remote|rev-parse[^\n]{0,40}(?:tag|version))|npm view/i,
      /already (?:exists|published|released)|does not match/i,
    ],
  ],
  ['trigger', 'refuses to run outside CI', [/-z "?\$\{?(?:CI|GITHUB_ACTIONS)\b|\$\{CI:\?|\$\{?CI(?::-)?\}?"? != /]],
];

/** The lines of a task's own definition: its head, the attributes above it and the indented lines below. */
function definitionAt({ path, line }: Location, { files }: Facts): { text: string; first: number } {
  const lines = (files.peek(path) ?? '').split('\n');
  const indentOf = (text = '') => text.length - text.trimStart().length;
  const start = lines[line - 2]?.startsWith('[') ? line - 2 : line - 1;
  let end = line;
  while (end < lines.length && (lines[end]?.trim() === '' || indentOf(lines[end]) > indentOf(lines[line - 1]))) end++;
  return { text: lines.slice(start, end).join('\n'), first: start + 1 };
}

function scriptGates({ scripts, tasks }: Resolution, run: ToolRun | undefined, facts: Facts): ReleaseGate[] {
  // The tasks of other packages guard nothing here.
  const onTheWay = tasks.filter(({ location }) => !run || run.chain.some(({ path }) => path === location.path));
  const sources = [
    ...scripts.slice(0, MOST_SOURCES).map((path) => ({ path, text: facts.files.peek(path) ?? '', first: 1 })),
    ...onTheWay
      .slice(0, MOST_SOURCES)
      .map(({ location }) => ({ path: location.path, ...definitionAt(location, facts) })),
  ].map((source) => ({ ...source, text: source.text.replace(/^[ \t]*(?:#|\/\/).*/gm, '') }));
  return SCRIPT_GATES.flatMap(([kind, summary, patterns]) => {
    for (const { path, text, first } of sources) {
      // A message may show that a version is checked. One about a dry run or a confirmation is only a warning.
      const code = kind === 'version-check' ? text : text.replace(ONLY_PRINTS, '');
      const line = patterns.map((pattern) => lineMatching(code, pattern)).find(Boolean);
      if (line) return [gate(kind, summary, { path, line: first + line - 1 })];
    }
    return [];
  });
}

/** The gates that lie in the command itself, wherever it is run. */
export function commandGates(command: Resolution, run: ToolRun | undefined, facts: Facts): ReleaseGate[] {
  const gates = scriptGates(command, run, facts);
  if (!run) return gates;
  if ((run.tool === 'np' || isOneOf(run, ASKS_FIRST)) && !run.argv.some((word) => DOES_NOT_ASK.test(word))) {
    gates.push(gate('confirmation', 'asks for confirmation', run.location));
  }
  if (isOneOf(run, CHECKS_VERSION) || run.argv.some((word) => SKIPS_PUBLISHED.test(word))) {
    gates.push(gate('version-check', 'publishes only a new version', run.location));
  }
  const rehearsal = facts.commands
    .runs('dry-run')
    .find((other) => other.argv[0] === run.argv[0] && other.directory === run.directory && !other.argv.includes('-o'));
  if (rehearsal) gates.push(gate('dry-run', 'has a dry run', rehearsal.location));
  return gates;
}

const RELEASE_DOCUMENT = /releas|deploy|publish|runbook|rollback|operations/i;
const OTHER_ROLLBACK = /migrat|transaction|database|\bdb\b/i;

/** A section of the release or deploy documentation that is about going back. */
export function rollbackOf({ facts, knowledge }: ReadContext): ReleaseGate | undefined {
  const { says } = lexiconOf(knowledge.vocabularies);
  for (const { path, blocks } of facts.guidance.documents) {
    const found = blocks.find(({ kind, text, line, section, spans }) => {
      const isInstruction = kind === 'heading' || (kind !== 'code' && spans.length > 0 && /^(?:to|if) /i.test(text));
      const goesBack = () => splitSentences(text, line).some((sentence) => says('rollback', sentence.text));
      if (!isInstruction || !goesBack() || OTHER_ROLLBACK.test(`${section.at(-1)} ${text}`)) return false;
      return RELEASE_DOCUMENT.test(path) || [...section, text].some((heading) => says('release-topic', heading));
    });
    if (found) return gate('rollback', 'has a documented rollback', { path, line: found.line });
  }
  return undefined;
}

import {
  asksFirst,
  type Facts,
  LOOKS_UP_VERSION,
  type Location,
  lexiconOf,
  lineMatching,
  presenceVariablesOf,
  type Resolution,
  shipsOnlyNewVersions,
  splitSentences,
  type ToolRun,
  withoutComments,
} from '../../../../core/unstable.js';
import type { ReleaseGate } from './types.js';

const MOST_SOURCES = 20;
const STRONG: readonly ReleaseGate['kind'][] = ['environment', 'trusted-publishing', 'approval', 'rollback'];

export const gate = (kind: ReleaseGate['kind'], summary: string, location: Location): ReleaseGate => ({
  kind,
  strong: STRONG.includes(kind),
  summary,
  location,
});

const ONLY_PRINTS = /^[ \t@]{0,16}(?:echo|printf) [^\n&|;$]*$/gm;

function refusalOutsideCi({ knowledge }: Facts): RegExp {
  const variables = ['CI', ...presenceVariablesOf(knowledge.ciReaders)].join('|');
  return new RegExp(String.raw`-z "?\$\{?(?:${variables})\b|\$\{CI:\?|\$\{?CI(?::-)?\}?"? != `);
}

const scriptGatesOf = (facts: Facts): [ReleaseGate['kind'], string, readonly RegExp[]][] => [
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
    [LOOKS_UP_VERSION, /already (?:exists|published|released)|does not match/i],
  ],
  ['trigger', 'refuses to run outside CI', [refusalOutsideCi(facts)]],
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
  ].map((source) => ({ ...source, text: withoutComments(source.text, 'whole-line') }));
  return scriptGatesOf(facts).flatMap(([kind, summary, patterns]) => {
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
  if (asksFirst(run)) {
    gates.push(gate('confirmation', 'asks for confirmation', run.location));
  }
  if (shipsOnlyNewVersions(run)) {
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
export function rollbackOf({ guidance, knowledge }: Facts): ReleaseGate | undefined {
  const { says } = lexiconOf(knowledge.vocabularies);
  for (const { path, blocks } of guidance.documents) {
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

import {
  cite,
  defineRule,
  directoryOf,
  excerpt,
  type Facts,
  type Fix,
  groupBy,
  listOf,
  relativePath,
  unique,
  uniqueBy,
} from '../../core/unstable.js';
import { isPayload } from './shared/foreign.js';
import { lostFilesOf } from './shared/lost-files.js';

type Unloaded = Facts['agents']['unloaded'][number];

const FULL_GUIDE_LINES = 20;
const COST = 'What it says never reaches the agent, while everyone believes that it does.';

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'context-map',
    family: 'agent-customization',
    docs: {
      description: 'A file that was written for an agent is loaded by it.',
      details:
        'Reports a rule with the wrong extension, a skill outside a folder of its own, a name in the wrong letter ' +
        'case, a skill or subagent without the front matter that its agent needs, a rule whose paths match nothing, ' +
        'and an `AGENTS.md` that a `CLAUDE.md` hides. A file is left alone when the agent reaches it another ' +
        'way: by an import, a link, a mention or a copy. An `AGENTS.md` beside a `CLAUDE.md` of twenty lines or ' +
        'more is a note.',
      examples: {
        failing: { 'AGENTS.md': 'Run `make test` before you commit.\n', 'CLAUDE.md': 'Keep answers short.\n' },
        passing: { 'AGENTS.md': 'Run `make test` before you commit.\n', 'CLAUDE.md': '@AGENTS.md\n' },
      },
    },
    messages: {
      shadowed: {
        message: '{{agent}} reads {{shadow}} instead of {{paths}}, and nothing there leads to it.',
        cost: COST,
        repair: 'Add the line `@{{target}}` to {{shadow}}.',
      },
      shadowedByLink: {
        message: '{{agent}} reads {{shadow}}, a link to another file, instead of {{paths}}.',
        cost: COST,
        repair: 'Replace the link {{shadow}} with a file that imports `@{{target}}` and what the link led to.',
      },
      shadowedBelow: {
        message: '{{agent}} does not load {{paths}}, because a CLAUDE.md stands above.',
        cost: 'It works in those folders without their instructions, unless it happens to open them.',
        repair: 'Put a CLAUDE.md that holds the line `@AGENTS.md` beside {{paths}}.',
      },
      extension: {
        message: '{{agent}} ignores {{paths}}, because of the extension.',
        cost: COST,
        repair: 'Give the rule a name such as {{expected}}, and say in the front matter when the rule applies.',
      },
      'letter-case': {
        message: 'Where letter case matters, as on Linux, {{agent}} will not find {{paths}}.',
        cost: 'The instructions load on some machines and not on others.',
        repair: 'Rename the file to {{expected}}.',
      },
      misplaced: {
        message: '{{agent}} will not load {{paths}}: a skill needs a folder of its own.',
        cost: COST,
        repair: 'Move the skill to {{expected}}.',
      },
      'too-deep': {
        message: '{{agent}} will not load {{paths}}: it looks for skills only one folder deep.',
        cost: COST,
        repair: "Move the skill's folder up, so that the file is {{expected}}.",
      },
      'dead-scope': {
        message: '{{agent}} has no occasion to load {{paths}}: no file matches `{{globs}}`.',
        cost: COST,
        repair: '{{rescope}}',
      },
      rejected: {
        message: '{{agent}} rejects the front matter of {{paths}}: {{fault}}.',
        cost: COST,
        repair: 'Correct the front matter of {{paths}}.',
      },
      'front-matter': {
        message: '{{agent}} skips {{paths}}, because the front matter has no {{keys}}.',
        cost: COST,
        repair: 'Give {{keys}} in front matter at the very top of {{paths}}.',
      },
    },
  },
  check({ facts, report }) {
    for (const group of groupBy(
      lostFilesOf(facts).filter(({ directory }) => !isPayload(directory, facts)),
      causeOf,
    ).values()) {
      const [first] = group;
      if (first.reason === 'no-route') continue;
      const files = uniqueBy(group, ({ location }) => location.path);
      const agents = unique(group.map(({ agent }) => facts.agents.titleOf(agent)));
      report({
        messageId: first.reason === 'shadowed' ? shadowMessage(first, facts) : first.reason,
        location: first.location,
        key: first.reason,
        suspected:
          group.every((file) => isUnproved(file, facts)) || group.every((file) => isBesideFullGuide(file, facts)),
        data: {
          agent: listOf(agents, 2),
          paths: listOf(files.map(({ location }) => location.path)),
          shadow: first.shadowedBy ?? '',
          target: importOf(first) ?? '',
          expected: first.expectedPath ?? '',
          globs: excerpt(first.scope?.globs.join(', ') ?? ''),
          rescope: rescoping(first),
          fault: first.fault ?? '',
          keys: listOf((first.missingKeys ?? []).map((key) => `\`${key}\``)),
        },
        evidence: files.map((file) => cite(file, `${facts.agents.titleOf(file.agent)} passes over this file.`)),
        fix: fixOf(first, facts),
      });
    }
  },
});

/** A team that keeps a whole guide for each agent has chosen to. */
function isBesideFullGuide(file: Unloaded, { files }: Facts): boolean {
  const lines = files.text(file.shadowedBy ?? '')?.split('\n') ?? [];
  return importOf(file) !== undefined && lines.filter((line) => line.trim() !== '').length >= FULL_GUIDE_LINES;
}

function rescoping({ scope }: Unloaded): string {
  if (!scope?.example) return 'Correct the paths of the rule, or remove it.';
  return `Write the paths of the rule from the root, so that they match a file such as ${scope.example}.`;
}

/**
 * A rule may be for files to come. A page with no front matter, and a guide in a folder with nothing but pages, may
 * never have been meant to load.
 */
function isUnproved({ reason, scope, location, directory }: Unloaded, { agents, files }: Facts): boolean {
  if (reason === 'shadowed') return directory !== '' && files.under(directory).every((path) => path.endsWith('.md'));
  if (reason === 'dead-scope') return !scope?.example;
  const isSkill = agents.instructions.some(({ path, kind }) => path === location.path && kind === 'skill');
  return reason === 'front-matter' && !isSkill && !agents.open(location.path).data.exists;
}

function shadowMessage(file: Unloaded, { files }: Facts) {
  if (!importOf(file)) return 'shadowedBelow';
  return files.isSymlink(file.shadowedBy ?? '') ? 'shadowedByLink' : 'shadowed';
}

function causeOf(file: Unloaded): string {
  const { reason, location, agent } = file;
  if (reason === 'shadowed' && !importOf(file)) return 'shadowed below';
  const isAlike = reason === 'extension' || reason === 'too-deep' || reason === 'front-matter';
  return isAlike ? `${reason} ${agent} ${file.missingKeys}` : location.path;
}

/** How the hiding file would import the hidden one, when both speak for one folder. */
function importOf({ shadowedBy, directory, location }: Unloaded): string | undefined {
  const prefix = directory === '' ? '' : `${directory}/`;
  if (!shadowedBy?.startsWith(prefix)) return undefined;
  return relativePath(directoryOf(shadowedBy), location.path);
}

function fixOf(file: Unloaded, { files, guidance }: Facts): Fix | undefined {
  const { reason, location, shadowedBy, expectedPath } = file;
  if (reason === 'too-deep') return undefined;
  if (reason === 'misplaced' && hasRelativeLink(location.path, guidance)) return undefined;
  if (expectedPath)
    return files.exists(expectedPath) ? undefined : { kind: 'rename', path: location.path, to: expectedPath };
  const target = importOf(file);
  if (!shadowedBy || !target || files.isSymlink(shadowedBy)) return undefined;
  return { kind: 'append', path: shadowedBy, text: `\n@${target}\n` };
}

/** From another folder, such a link would lead nowhere. */
function hasRelativeLink(path: string, guidance: Facts['guidance']): boolean {
  const spans = guidance.parse(path)?.blocks.flatMap((block) => block.spans) ?? [];
  return spans.some(({ kind, target }) => (kind === 'code' ? /^\.\.\//.test(target) : !/^(?:\w+:|[#/])/.test(target)));
}

import {
  COMMON_ENTRYPOINT,
  cite,
  defineRule,
  excerpt,
  type Facts,
  listOf,
  type Problem,
  uniqueBy,
} from '../../../core/unstable.js';
import { adviceOf } from '../../environment/shared/advice.js';
import { prepareReferences } from '../shared/dead-references/find.js';
import { entrypointsOf } from '../shared/entrypoints.js';
import { sizeOf } from '../shared/load.js';
import { linksWithoutOccasion, unrealCommands } from '../shared/near-misses.js';
import { readingOf } from '../shared/reading.js';
import { type Contents, contentsOf } from './contents.js';
import { guidanceUpdatesOf } from './guidance-updates.js';
import { reusableWorkflowsOf } from './reusable-workflows.js';

type Shortfall = Problem<'tooLong' | 'stale' | 'missingCommand' | 'noCommand' | 'thin'>;

const MOST = { lines: 150, bytes: 20_000 };
const STALE_AT = 3;
const PARTS = [
  ['description', 'what the project is'],
  ['layout', 'which folder holds what'],
  ['risks', 'what to avoid here'],
  ['links', 'where to read more'],
] as const;

export default defineRule({
  meta: {
    kind: 'submetric',
    capability: 'context-map',
    family: 'agent-entrypoint',
    submetric: {
      id: '1.1',
      title: 'Task entrypoint',
      levels: {
        1: 'No file that a coding agent loads for the whole repository has any content.',
        2: 'An entrypoint exists, or a folder of rules for one tool.',
        3: 'It is current and short, names a real command, and has two of purpose, layout, risks and links.',
        4: 'It also sends the reader to two documents or skills, and says when each one is needed.',
        5: 'Records show that the guidance is updated from what agents run into.',
      },
      observed: [5],
      searches: { 4: { in: ['root-guidance'] } },
    },
    docs: {
      description: 'An agent finds a short, true starting point that leads to the rest.',
      details:
        'Links, `@file` imports and one-line pointers are followed, and rules that always load are added. ' +
        'Together they may have 150 lines that are not blank, and 20,000 bytes. ' +
        'With several entrypoints, the best one is rated. One is stale when it names three things that are missing, ' +
        'or when its build or test command does not exist. A list of "topic: document" says when to read each. ' +
        "Filler, a tool's boilerplate and a third party's skills earn nothing.",
    },
    messages: {
      missing: {
        message: 'No instruction file with any content is loaded for the whole repository.',
        cost: 'Each agent session begins by working out the purpose, the layout and the commands again.',
        repair: 'Write a short AGENTS.md: what the project is, what checks a change ({{checks}}), what never to do.',
        example: 'This project is a … that ….\nRun `{{check}}` to check a change.\nNever … in `{{area}}`.',
      },
      notLoaded: {
        message: 'AGENTS.md has instructions, but this agent does not load it.',
        cost: 'Its sessions begin without what other agents are told.',
        repair:
          'Make the instruction file that this agent loads a symbolic link to AGENTS.md, or import AGENTS.md there.',
      },
      onlyRules: {
        message: 'Agent instructions exist only as rules for one tool, such as {{path}}.',
        cost: 'Other agents start with nothing, and no file gives the overall picture.',
        repair: 'Write a short AGENTS.md: what the project is, what checks a change ({{checks}}), what never to do.',
        example: 'This project is a … that ….\nRun `{{check}}` to check a change.\nNever … in `{{area}}`.',
      },
      tooLong: {
        message: '{{path}} loads {{size}}{{beside}}, which is too long for a starting point.',
        cost: 'Every task pays for all of it, and the lines that matter are easily missed.',
        repair: 'Cut {{files}} from {{size}} to {{limit}}: keep the commands and prohibitions, and link to the rest.',
      },
      stale: {
        message: '{{path}} is out of date: {{names}} do not exist.',
        cost: 'An agent looks for what is gone, and cannot tell which of the rest to believe.',
        repair: 'Correct or remove the dead references in {{path}}: {{names}}.',
      },
      missingCommand: {
        message: '{{path}} gives `{{command}}` as a main command, and it does not exist.',
        cost: 'The first attempt to build or test fails for a reason unrelated to the task.',
        repair: 'Replace `{{command}}` in {{path}} with the command that is in use today.',
      },
      noCommand: {
        message: '{{path}} names no command of this repository.',
        cost: 'An agent has to guess how to build and check its work.',
        repair: 'Say in {{path}} how to check a change: {{checks}}.',
        example: 'Run `{{check}}` to check a change.',
      },
      thin: {
        message: '{{path}} does not say {{lacking}}.',
        cost: 'An agent knows what to run, but has to explore before it can place a change.',
        repair: 'Add a few lines to {{path}} on at least {{needed}} of these: {{topics}}.',
      },
      noRoutes: {
        message: '{{path}} sends the reader to {{routes}} with a word on when to read it.',
        cost: 'Deeper guidance is either never opened or read for every task.',
        repair: 'In {{path}}, link to two documents or skills{{such}}, and say for each which task needs it.',
        example: 'Read [….md](….md) before you change ….',
      },
    },
  },
  prepare: prepareReferences,
  check(context) {
    const { guidance, commands } = context.facts;
    const documents = new Set(guidance.documents.map(({ path }) => path));
    const spelled = commands.all.filter(
      (it) => it.origin === 'guidance' && it.resolves && !it.isBorrowed && documents.has(it.location.path),
    );
    context.signal(
      'guidance-command',
      spelled.slice(0, 3).map((command) => cite(command, `Guidance names \`${excerpt(command.text)}\`.`)),
    );

    context.signal('reusable-workflow', reusableWorkflowsOf(context.facts));

    const entrypoints = entrypointsOf(context.facts).map((entrypoint) => contentsOf(entrypoint, context.facts));
    const [best] = entrypoints.toSorted((a, b) => rankOf(b) - rankOf(a) || a.files.length - b.files.length);
    if (!best) {
      const rule = guidance.documents.find(({ kind, blocks }) => kind === 'rule' && blocks.length > 0);
      if (!rule) return context.gap(3, { ...absenceOf(context.facts), data: adviceOf(context.facts) });
      const location = { path: rule.path, line: 1 };
      context.award(2, [cite({ location }, 'A rules folder holds instructions for one tool.')]);
      return context.gap(3, {
        messageId: 'onlyRules',
        location,
        data: { ...adviceOf(context.facts), path: rule.path },
      });
    }

    const loaded = cite(best, `Agents load ${sizeOf(best.load)} through ${best.path}.`);
    context.award(2, [loaded]);
    context.signal('agent-routing', entrypoints.some(({ commands }) => commands.length > 0) ? [loaded] : []);
    context.liability('long-instructions', isLong(best) ? [loaded] : []);
    const [shortfall] = shortfallsOf(best);
    if (shortfall) {
      const rejected = shortfall.messageId === 'noCommand' ? unrealCommands(readingOf(context.facts), best.body) : [];
      return context.gap(3, { ...shortfall, data: { ...adviceOf(context.facts), ...shortfall.data }, rejected });
    }

    const named = best.commands.slice(0, 2).map((command) => cite(command, `It names \`${excerpt(command.text)}\`.`));
    const parts = PARTS.flatMap(([key, title]) => {
      const part = best.parts[key];
      return part ? [cite(part, `It says ${title}.`)] : [];
    });
    context.award(3, [loaded, ...named, ...parts]);

    if (best.routes.length >= 2) {
      context.award(5, guidanceUpdatesOf(context.facts));
      return context.award(4, [
        loaded,
        ...best.routes.map((route) => cite(route, `It says when to read ${route.path}.`)),
      ]);
    }
    const routes = best.routes.length === 0 ? 'no document' : 'only one document';
    const data = { path: best.location.path, routes, such: unroutedDocuments(best, context.facts) };
    context.gap(4, {
      messageId: 'noRoutes',
      location: best.location,
      data,
      rejected: linksWithoutOccasion(best.links()),
    });
  },
});

function unroutedDocuments({ files, routes }: Contents, { guidance }: Facts): string {
  const known = [...files, ...routes.map(({ path }) => path)];
  const others = guidance.documents
    .filter(({ kind, path }) => ['contributing', 'developer'].includes(kind) && !known.includes(path))
    .map(({ path }) => path);
  return others.length > 0 ? ` (such as ${listOf(others.slice(0, 2))})` : '';
}

/** A scan for one agent can find no entrypoint although other agents have one. */
function absenceOf({ files, guidance }: Facts): Problem<'missing' | 'notLoaded'> {
  const path = files.resolve(COMMON_ENTRYPOINT);
  const isLoaded = guidance.documents.some((document) => document.path === path);
  if (path === undefined || isLoaded) return { messageId: 'missing' };
  const hasContent = guidance.parse(path)?.blocks.some(({ kind }) => kind !== 'heading');
  return hasContent ? { messageId: 'notLoaded', location: { path, line: 1 } } : { messageId: 'missing' };
}

/** The fewer shortfalls the better, and among equals the one with more routes. */
function rankOf(entrypoint: Contents): number {
  return Math.min(entrypoint.routes.length, 2) - 3 * shortfallsOf(entrypoint).length;
}

const isLong = ({ load }: Contents): boolean => load.lines > MOST.lines || load.bytes > MOST.bytes;

function lengthData({ load }: Contents) {
  const others = load.files.slice(1);
  return {
    size: sizeOf(load),
    beside: others.length > 0 ? `, counting ${listOf(others)}` : '',
    files: listOf(load.files),
    limit: load.bytes > MOST.bytes ? '150 lines and 20,000 bytes' : '150 lines',
  };
}

function shortfallsOf(entrypoint: Contents) {
  const { path, files, location, deadReferences, missingCommand, commands, parts } = entrypoint;
  const shortfalls: Shortfall[] = [];
  const add = (messageId: Shortfall['messageId'], data: Shortfall['data'] = {}, at = location) =>
    shortfalls.push({ messageId, location: at, data: { path: at.path, ...data } });

  const staleFile = { path: deadReferences[0]?.location.path ?? location.path, line: 1 };
  if (isLong(entrypoint)) add('tooLong', lengthData(entrypoint), { path: files[0] ?? path, line: 1 });
  // One missing thing is one fault, however often it is named.
  const dead = uniqueBy(deadReferences, ({ missing }) => missing.name);
  if (dead.length >= STALE_AT) add('stale', { names: listOf(dead.map((it) => excerpt(it.text))) }, staleFile);
  if (missingCommand) add('missingCommand', { command: excerpt(missingCommand.text) }, missingCommand.location);
  if (commands.length === 0) add('noCommand');
  const lacking = PARTS.filter(([key]) => !parts[key]).map(([, title]) => title);
  if (lacking.length > 2)
    add('thin', {
      lacking: lacking.join(', or '),
      topics: lacking.join('; '),
      needed: lacking.length === 3 ? 'one' : 'two',
    });
  return shortfalls;
}

import type { AgentDecision, GuardDecision, GuardedAction, GuardsReport } from '../core/model/guards.js';
import type { FormatContext } from '../core/model/report.js';
import { countOf, listOf } from '../core/text.js';
import { placeOf } from './text/plain.js';
import { createTerminal, type Style, type Terminal } from './text/terminal.js';

const STYLES: Record<GuardDecision, Style> = { deny: 'green', ask: 'cyan', allow: 'red', unknown: 'yellow' };
const VERBS = { shell: 'run', read: 'read', edit: 'edit' };
const HEADINGS = {
  guidance: 'Guidance warns against',
  release: 'Publishes, deploys or destroys',
  secret: 'Secrets',
  generated: 'Generated',
  git: 'Overwrites history',
};
const WIDEST = { decision: 'unknown'.length, action: 44 };
const ALLOW_MEANS = '"allow" means that no committed rule or hook stops it. A user’s own approval mode may still ask.';

const labelOf = ({ tool, text }: GuardedAction) => `${VERBS[tool].padEnd(4)} ${text}`;

const withPlace = (text = '', location?: GuardedAction['location']) =>
  location ? `${text} (${placeOf(location)})` : text;

function explained({ because, location, waysRound }: AgentDecision): string {
  const ways = waysRound.map((command) => `\`${command}\``);
  return withPlace(because, location) + (ways.length > 0 ? ` Nothing stops ${listOf(ways)}.` : '');
}

function answers({ agents, actions }: GuardsReport, { paint, wrap }: Terminal): string[] {
  const width = Math.max(...agents.map(({ title }) => title.length)) + 2;
  return actions.flatMap((action) => [
    paint(labelOf(action), 'bold'),
    ...action.agents.flatMap((answer, index) => {
      const [title, decision] = [
        `  ${agents[index]?.title.padEnd(width)}`,
        answer.decision.padEnd(WIDEST.decision + 2),
      ];
      const [first = '', ...rest] = wrap(explained(answer), ' '.repeat(title.length + decision.length));
      return [paint(title) + paint(decision, STYLES[answer.decision]) + first.trimStart(), ...rest];
    }),
    '',
  ]);
}

function table({ agents, actions }: GuardsReport, { paint, wrap, section }: Terminal, verbose: boolean): string[] {
  const width = Math.min(Math.max(...actions.map((action) => labelOf(action).length)), WIDEST.action) + 4;
  const cell = (text: string, index: number) =>
    index === agents.length - 1 ? text : text.padEnd(Math.max(agents[index]?.title.length ?? 0, WIDEST.decision) + 2);
  const told = new Set<string>();

  /** A rule or a hook is named once, unless there is more to say. */
  function notesOn(answer: AgentDecision, index: number): string[] {
    const key = `${answer.id} ${placeOf(answer.location ?? {})}`;
    const isNews = answer.waysRound.length > 0 || (answer.by !== 'nothing' && !told.has(key));
    told.add(key);
    return isNews || verbose ? [`${agents[index]?.title}: ${explained(answer)}`] : [];
  }

  function row(action: GuardedAction): string[] {
    const label = `  ${labelOf(action)}`;
    const cells = action.agents
      .map(({ decision, waysRound }, index) =>
        paint(cell(decision + (waysRound.length > 0 ? '*' : ''), index), STYLES[decision]),
      )
      .join('');
    const reason = verbose || action.source === 'guidance' ? [withPlace(action.reason, action.location)] : [];
    return [
      ...(label.length < width ? [paint(label.padEnd(width)) + cells] : [paint(label), ' '.repeat(width) + cells]),
      ...[...reason, ...action.agents.flatMap(notesOn)].flatMap((note) => wrap(note, '       ', 'dim')),
    ];
  }

  return [
    paint(' '.repeat(width) + agents.map(({ title }, index) => cell(title, index)).join(''), 'bold'),
    ...Object.entries(HEADINGS).flatMap(([source, title]) =>
      section(title, actions.filter((action) => action.source === source).flatMap(row)),
    ),
    '',
  ];
}

function summaryOf({ agents, actions }: GuardsReport): string[] {
  const used = agents.filter((agent) => agent.used).map(({ id }) => id);
  const counted = (action: GuardedAction) => action.agents.filter(({ id }) => used.length === 0 || used.includes(id));
  const open = actions.filter((action) => counted(action).some(({ decision }) => decision === 'allow'));
  const who = used.length > 0 ? 'an agent that this repository uses' : 'an agent';
  const hasWaysRound = actions.some((action) => action.agents.some(({ waysRound }) => waysRound.length > 0));
  const advice = `${open.length} of ${countOf(actions.length, 'danger')} ${open.length === 1 ? 'is' : 'are'} open to ${who}.`;
  return [
    ...(hasWaysRound ? ['* There is a way round it.'] : []),
    ...(open.length > 0 ? [`${advice} \`fluency-lint init --guards\` writes rules.`] : []),
  ];
}

export function guardsStylish(report: GuardsReport, context: FormatContext): string {
  const terminal = createTerminal(context);
  const isAsked = report.actions.every(({ source }) => source === 'argument');
  const isLeftOpen = report.actions.some(({ agents }) => agents.some(({ by }) => by === 'nothing'));
  const notes = [...(isLeftOpen ? [ALLOW_MEANS] : []), ...(isAsked ? [] : summaryOf(report))];
  const lines = [
    ...(isAsked ? answers(report, terminal) : table(report, terminal, context.verbose)),
    ...notes.flatMap((note) => terminal.wrap(note)),
  ];
  return `${lines.join('\n').trimEnd()}\n`;
}

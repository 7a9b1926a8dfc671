import * as z from 'zod';
import { EVENT_TYPES, VERDICTS } from '../../core/model/mx.js';
import { recordEvent } from '../../features/mx/record.js';
import {
  briefDiff,
  briefExperience,
  briefExplanation,
  briefFrontier,
  briefGuards,
  briefMetrics,
  briefReport,
} from '../../formatters/brief.js';
import { takeFrontier } from '../mx/frontier.js';
import { reportMetrics } from '../mx/metrics.js';
import { compareRevisions } from '../operations/comparison.js';
import { assessExperience } from '../operations/experience.js';
import { explain, findRule } from '../operations/explanation.js';
import { assessGuards } from '../operations/guards.js';
import { assess } from '../project/assess.js';
import { openBaseline } from '../project/baseline-file.js';
import type { Workspace } from './workspace.js';

export interface Call {
  workspace: Workspace;
  /** The name that the client gave when it connected. */
  client: string;
}

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  /** One sentence, since every description is loaded into the agent's context. */
  description: string;
  input: Input;
  /** It adds a file to `.fluency/`. */
  writes?: boolean;
  run(input: z.infer<Input>, call: Call): Promise<object>;
}

const DEFAULT_LIMIT = 10;
const MOST_ACTIONS = 20;

const defineTool = <Input extends z.ZodObject>(tool: Tool<Input>): Tool => tool;

const path = z.string().optional().describe('A package folder; default: everything');
const limit = z.int().min(1).max(100).optional();
const words = z.string().optional();

export const TOOLS: Readonly<Record<string, Tool>> = {
  scan: defineTool({
    description: 'Scores how ready this repository is for coding agents, with its findings and next steps.',
    input: z.strictObject({ path, limit: limit.describe('Most findings; default 10') }),
    async run(input, { workspace }) {
      const project = await workspace.open(input.path);
      return briefReport(await assess(project, openBaseline(project, {})?.baseline), input.limit ?? DEFAULT_LIMIT);
    },
  }),
  explain: defineTool({
    description: 'Gives the tests of one rule or submetric, the evidence here and the next step.',
    input: z.strictObject({ id: z.string().describe('A rule id, or a submetric such as 3.1'), path }),
    async run(input, { workspace }) {
      const rule = findRule(input.id, workspace.settings.registry);
      return briefExplanation(await explain(rule, await workspace.open(input.path)), DEFAULT_LIMIT);
    },
  }),
  ax_score: defineTool({
    description:
      'Scores how cheap and safe a change is for an agent, and names its files, guidance, checks and guards.',
    input: z.strictObject({
      task: words.describe('The change, in plain words'),
      base: words.describe('Instead of a task: score the changes since this git ref'),
      path,
    }),
    run: async ({ path: folder, ...request }, { workspace }) =>
      briefExperience(await assessExperience(await workspace.open(folder), request)),
  }),
  score_diff: defineTool({
    description: 'Shows what the changes since a git ref do to the score and the findings.',
    input: z.strictObject({
      base: z.string().describe('The branch or commit to compare with'),
      head: words.describe('Default: the work tree'),
      path,
    }),
    async run({ base, head, path: folder }, { workspace: { flags, root, folderOf } }) {
      const request = { ...flags, base, head, root, path: folderOf(folder) };
      return briefDiff((await compareRevisions(request)).diff, DEFAULT_LIMIT);
    },
  }),
  guards: defineTool({
    description: 'Says whether each agent’s committed rules and hooks deny, ask about or allow a command or a path.',
    input: z.strictObject({
      action: words.describe('A command or a path; default: this repository’s dangers'),
      agent: words.describe('Such as claude-code; default: all'),
    }),
    run: async (request, { workspace }) => briefGuards(assessGuards(await workspace.open(), request), MOST_ACTIONS),
  }),
  get_context_frontier: defineTool({
    description: 'Ranks what to improve next, with stable ids, and stores the list to measure follow-through.',
    input: z.strictObject({
      path,
      top: limit.describe('How many items'),
      caller: words.describe('Default: your client’s name'),
      dryRun: z.boolean().optional().describe('Only look: store nothing'),
    }),
    writes: true,
    async run({ path: folder, top, caller, dryRun }, { workspace, client }) {
      const request = { ...workspace.flags, top, dryRun, caller: caller ?? client };
      return briefFrontier(await takeFrontier(await workspace.open(folder), request));
    },
  }),
  get_mx_metrics: defineTool({
    description:
      'Gives friction per session, golden path hit rate, cross-session continuity and cross-model convergence.',
    input: z.strictObject({ window: words.describe('Such as 12h, 7d or 4w') }),
    run: async ({ window }, { workspace }) =>
      briefMetrics(await reportMetrics(await workspace.open(), { ...workspace.flags, window }), DEFAULT_LIMIT),
  }),
  record_mx_event: defineTool({
    description: 'Records a session, a friction ticket, a step on a thread of work, or a review.',
    input: z.strictObject({
      type: z.enum(EVENT_TYPES),
      session: words.describe('Your session id; optional for friction and review'),
      id: words.describe('The thread (required), ticket or reviewed change'),
      author: words.describe('Review only: an agent, account or model'),
      reviewer: words.describe('Review only'),
      verdict: z.enum(VERDICTS).optional(),
      note: words.describe('Friction: what slowed you down'),
    }),
    writes: true,
    run: async (event, { workspace: { root, flags } }) => ({ path: recordEvent(root, event, flags.now) }),
  }),
};

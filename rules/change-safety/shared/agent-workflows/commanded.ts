import type { AgentCall, AgentJob, Facts, Lexicon } from '../../../../core/unstable.js';
import { baseName, followsSchedule, GENERATED_HEADER, JOB_SIGNS, PROMPT_WORDING } from '../../../../core/unstable.js';
import { asksToDeliver, asksToPropose, ordersIn, setsCap, speaksOfChecks } from './prompts.js';
import type { AgentWorkflow } from './types.js';

/** A prompt states its purpose in this many sentences. */
const OPENING_ORDERS = 6;
const LONGEST_HEADER = 200;

export function jobWorkflow(agentJob: AgentJob, facts: Facts, lexicon: Lexicon): AgentWorkflow {
  const { job, calls, later, downstream } = agentJob;
  const { files, validation } = facts;
  const [{ run, loop }] = calls;
  const prompt = calls.map((call) => call.prompt).join('\n');
  const orders = ordersIn(prompt, lexicon);
  const opening = orders.slice(0, OPENING_ORDERS);
  const laterCalls = later.map(({ argv }) => argv.join(' '));

  const proposes = [...orders, ...laterCalls].some(asksToPropose);
  const pushes = orders.some(asksToDeliver) || laterCalls.some((call) => JOB_SIGNS.push.test(call));
  const isAskedFor = JOB_SIGNS.onRequest.test(job.condition ?? '') || job.approval !== undefined;
  // What is proposed, or pushed to a proposal, meets the checks and the review of any other change.
  const isReviewed = proposes || job.preMerge || calls.length > 1;
  const isChecked = [...later, ...downstream].some((each) => each.canFail && validation.isReal(each));
  const isUnseen = JOB_SIGNS.unseenPrompt.some((pattern) => pattern.test(prompt));
  const ownCheck = speaksOfChecks(prompt, lexicon) ? 'self' : 'none';

  return {
    kind: 'ci',
    name: job.name,
    location: run.location,
    chain: run.chain,
    changesCode:
      (proposes || pushes || opening.some((order) => PROMPT_WORDING.codeOrder.test(order))) &&
      !isAskedFor &&
      !calls.every(({ onlyReads }) => onlyReads) &&
      !PROMPT_WORDING.proseWork.test(opening.join(' ')),
    loop: loop ?? (hasOwnSchedule(agentJob, facts) ? { kind: 'schedule', location: run.location } : undefined),
    capped:
      job.timeoutMinutes !== undefined ||
      setsCap(prompt, lexicon) ||
      /\btimeout/i.test(files.text(run.location.path) ?? ''),
    anyTool: calls.map(({ anyTool }) => anyTool).find(Boolean),
    verification: isReviewed || isChecked || isUnseen ? 'separate' : ownCheck,
    hasOwner: JOB_SIGNS.failureRoute.test(files.text(job.location.path) ?? ''),
  };
}

/** The limits of a generated workflow are not set in it. */
function hasOwnSchedule({ job }: AgentJob, { files }: Facts): boolean {
  const text = job.triggers.includes('schedule') ? files.text(job.location.path) : undefined;
  return text !== undefined && !GENERATED_HEADER.test(text.slice(0, LONGEST_HEADER)) && !followsSchedule(text);
}

/** A person starts a script and watches it, unless it loops. */
export function scriptWorkflow({ run, loop, anyTool }: AgentCall): AgentWorkflow | undefined {
  if (!loop) return undefined;
  const { location, chain } = run;
  const known = { changesCode: false, capped: false, verification: 'separate', hasOwner: true } as const;
  return { ...known, kind: 'script', name: baseName(location.path), location, chain, loop, anyTool };
}

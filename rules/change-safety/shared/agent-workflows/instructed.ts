import type { Facts, Lexicon, Playbook } from '../../../../core/unstable.js';
import { LOOP_WORDING, PROMPT_WORDING, PURPOSE_WORDING } from '../../../../core/unstable.js';
import { asksToDeliver, ordersIn, setsCap, speaksOfChecks } from './prompts.js';
import type { AgentWorkflow } from './types.js';

/** A skill of no more lines than this is its loop. */
const LONGEST_PLAIN_LOOP = 15;
const LONGEST_PURPOSE = 300;

/** Counts a subagent that changes code, and a skill or a command that tells an agent to loop. */
export function playbookWorkflow(playbook: Playbook, { files }: Facts, lexicon: Lexicon): AgentWorkflow | undefined {
  const { path, name, agents, body } = playbook;
  const isSubagent = playbook.kind === 'subagent';
  const loop = findLoop(path, files.text(path) ?? '', lexicon);
  if (playbook.isAttended || (!isSubagent && !loop)) return undefined;

  const changesCode = isSubagent ? editsCode(playbook) : ordersIn(body, lexicon).some(asksToDeliver);
  // A person watches a skill that retries one of its steps on their machine.
  const isOnlyLoop = loop !== undefined && body.trim().split('\n').length <= LONGEST_PLAIN_LOOP;
  if (!changesCode && loop?.kind !== 'endless' && !isOnlyLoop) return undefined;

  return {
    kind: isSubagent ? 'subagent' : 'skill',
    name,
    location: { path, line: 1 },
    agents,
    changesCode,
    loop,
    capped: playbook.hasTurnLimit || setsCap(body, lexicon),
    anyTool: isSubagent && playbook.lacksToolList ? '' : undefined,
    verification: verificationOf(playbook, lexicon),
    hasOwner: true,
  };
}

/** A caller gets the result and can check it, unless a subagent is told to do everything at once. */
function verificationOf(playbook: Playbook, lexicon: Lexicon): AgentWorkflow['verification'] {
  const { kind, body, hasHooks, canRunCommands } = playbook;
  // Its hooks may check its work, and without a shell it could not do so itself.
  if (hasHooks || !canRunCommands) return 'separate';
  if (!speaksOfChecks(body, lexicon)) return 'none';
  const isOnePass = kind === 'subagent' && ordersIn(body, lexicon).some((order) => PROMPT_WORDING.onePass.test(order));
  return isOnePass ? 'self' : 'separate';
}

function editsCode({ description, canEdit }: Playbook): boolean {
  const { occasions, codeWork, advice, alsoCodeWork } = PURPOSE_WORDING;
  const purpose = description.slice(0, LONGEST_PURPOSE).replace(occasions, '');
  return canEdit && codeWork.test(purpose) && (!advice.test(purpose) || alsoCodeWork.test(purpose));
}

function findLoop(path: string, text: string, lexicon: Lexicon): AgentWorkflow['loop'] {
  for (const [index, line] of text.split('\n').entries()) {
    const location = { path, line: index + 1 };
    const neverStop = LOOP_WORDING.neverStop.exec(line);
    if (neverStop) return { kind: neverStop[1] ? 'until-done' : 'endless', location };
    const isEndless = LOOP_WORDING.endless.test(line);
    if (!(isEndless || LOOP_WORDING.untilDone.test(line)) || lexicon.says('prohibition', line)) continue;
    // "It would loop forever" describes a fault, and gives no order.
    if (isEndless && !LOOP_WORDING.order.test(line)) continue;
    return { kind: isEndless ? 'endless' : 'until-done', location };
  }
  return undefined;
}

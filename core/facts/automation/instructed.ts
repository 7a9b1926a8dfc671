import type { InstructionFile } from '../../catalog/agents/types.js';
import type { Lexicon } from '../../catalog/languages/types.js';
import { uniqueBy } from '../../collections.js';
import { baseName, directoryOf } from '../../paths.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import { parseFrontMatter } from '../../syntax/data/front-matter.js';
import type { ReadContext } from '../types.js';
import { asksToDeliver, ordersIn, setsCap, speaksOfChecks } from './prompts.js';
import type { AgentWorkflow } from './types.js';

const TOOL_KEYS = ['tools', 'allowed-tools', 'disallowedTools', 'disabled_tools', 'permission', 'readonly'];
const TURN_KEYS = ['maxTurns', 'max_turns', 'maxSteps', 'steps'];
const EDITING_TOOL = /edit|write|replace|\*/i;
const RUNNING_TOOL = /bash|shell|execute|run|terminal|\*/i;
const CODE_WORK =
  /\b(?:implement(?:s|ing)?|refactor(?:s|ing)?|fix(?:es|ing)?|migrat(?:es?|ing)|writ(?:es?|ing) code)\b/i;
const ALSO_CODE_WORK = /(?:\band|,) (?:implements|fixes|refactors)\b/i;
/** As in "Use after implementing a feature", which is the caller's work. */
const OCCASION = /\b(?:after|before) \w+ing\b/gi;
const ONE_PASS = /\b(?:plan|implement)\b.{0,100}\bin (?:one|a single) (?:pass|go|step|run)\b/i;
const ADVISORY = /\b(?:review\w*|audit\w*|analy[sz]\w+|advi[sc]\w+|plan\w*|research\w*|suggest\w*|read-only)\b/i;
/** A skill of no more lines than this is its loop. */
const LONGEST_PLAIN_LOOP = 15;
const NEVER_STOP = /(?:^|[.!] )[^a-z]{0,6}(?:never|do not|don't) stop(?:[.!]|$| until\b)/i;
const REPEAT = '\\b(?:repeat|loop|iterate|retry|keep (?:going|trying|fixing|iterating|working))\\b';
const UNTIL_DONE = new RegExp(`${REPEAT}.{0,80}\\buntil\\b.{0,60}\\b(?:pass|passes|green|succeeds?)\\b`, 'i');
const ENDLESS = new RegExp(`${REPEAT}.{0,30}\\b(?:forever|indefinitely)\\b`, 'i');

/** The subagents that change code, and the skills and commands that tell an agent to loop. */
export function instructedWorkflows({ facts, files }: ReadContext, lexicon: Lexicon): AgentWorkflow[] {
  const candidates = facts.agents.instructions.filter(
    ({ kind, loading }) => loading !== 'never' && (kind === 'subagent' || kind === 'skill' || kind === 'command'),
  );
  return uniqueBy(candidates, ({ path }) => files.resolve(path)).flatMap(
    (file) => readWorkflow(file, files.text(file.path) ?? '', lexicon) ?? [],
  );
}

function readWorkflow(file: InstructionFile, text: string, lexicon: Lexicon): AgentWorkflow | undefined {
  const { path, agents, directory } = file;
  const isSubagent = file.kind === 'subagent';
  const loop = findLoop(path, text, lexicon);
  if (!isSubagent && !loop) return undefined;

  const { data, body } = parseFrontMatter(path, text);
  // A person talks to a primary agent.
  if (data.get('mode').string() === 'primary') return undefined;
  const changesCode = isSubagent ? editsCode(data) : ordersIn(body, lexicon).some(asksToDeliver);
  // A person watches a skill that retries one of its steps on their machine.
  const isOnlyLoop = loop !== undefined && body.trim().split('\n').length <= LONGEST_PLAIN_LOOP;
  if (!changesCode && loop?.kind !== 'endless' && !isOnlyLoop) return undefined;

  const listsTools = TOOL_KEYS.some((key) => data.get(key).exists);
  return {
    kind: isSubagent ? 'subagent' : 'skill',
    name: data.get('name').string() ?? baseName(file.kind === 'skill' ? directoryOf(path) : path).split('.')[0] ?? path,
    location: { path, line: 1 },
    agents,
    directory,
    changesCode,
    loop,
    capped: TURN_KEYS.some((key) => data.get(key).exists) || setsCap(body),
    anyTool: isSubagent && !listsTools && !agents.includes('cursor') ? '' : undefined,
    verification: verificationOf(data, body, isSubagent, lexicon),
    hasOwner: true,
  };
}

/** A caller gets the result and can check it, unless a subagent is told to do everything at once. */
function verificationOf(
  frontMatter: DataNode,
  body: string,
  isSubagent: boolean,
  lexicon: Lexicon,
): AgentWorkflow['verification'] {
  if (leavesChecksToOthers(frontMatter)) return 'separate';
  if (!speaksOfChecks(body, lexicon)) return 'none';
  return isSubagent && ordersIn(body, lexicon).some((order) => ONE_PASS.test(order)) ? 'self' : 'separate';
}

/** Its hooks may check its work, and without a shell it could not do so itself. */
function leavesChecksToOthers(frontMatter: DataNode): boolean {
  const tools = frontMatter.get('tools').strings();
  return frontMatter.get('hooks').exists || (tools.length > 0 && !tools.some((tool) => RUNNING_TOOL.test(tool)));
}

function editsCode(frontMatter: DataNode): boolean {
  const purpose = (frontMatter.get('description').string() ?? '').slice(0, 300).replace(OCCASION, '');
  const tools = frontMatter.get('tools').strings();
  const canEdit = tools.length === 0 || tools.some((tool) => EDITING_TOOL.test(tool.replaceAll('TodoWrite', '')));
  return canEdit && CODE_WORK.test(purpose) && (!ADVISORY.test(purpose) || ALSO_CODE_WORK.test(purpose));
}

function findLoop(path: string, text: string, lexicon: Lexicon): AgentWorkflow['loop'] {
  for (const [index, line] of text.split('\n').entries()) {
    const order = NEVER_STOP.exec(line)?.[0];
    if (order) return { kind: /until$/i.test(order) ? 'until-done' : 'endless', location: { path, line: index + 1 } };
    const isEndless = ENDLESS.test(line);
    if (!(isEndless || UNTIL_DONE.test(line)) || lexicon.says('prohibition', line)) continue;
    // "It would loop forever" describes a fault, and gives no order.
    if (isEndless && !/^[^a-z]{0,12}(?:repeat|loop|keep)/i.test(line)) continue;
    return { kind: isEndless ? 'endless' : 'until-done', location: { path, line: index + 1 } };
  }
  return undefined;
}

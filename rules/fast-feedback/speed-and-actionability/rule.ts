import {
  type CommandRun,
  cite,
  defineRule,
  type Evidence,
  excerpt,
  type Facts,
  isOffered,
  type Problem,
  type RuleContext,
} from '../../../core/unstable.js';
import { adviceOf } from '../../environment/shared/advice.js';
import { regenerationOf } from '../../environment/shared/regeneration.js';
import { testsOrChecksIn } from '../../quality-gates/shared/searches.js';
import { cacheHitsOf, timingsOf } from './timings.js';

const SECONDS = { quick: 120, instant: 30 };
/** How many more runs a command may have, and still be preferred to one in a subfolder or one for snapshots. */
const DETOUR = 4;

type Command = Facts['commands']['all'][number];

/** A step of many lines goes by the call that matters. */
function named({ command, argv }: { command: Command; argv?: readonly string[] }): string {
  const text = argv && command.origin !== 'guidance' && command.text.includes('\n') ? argv : command.text;
  return `\`${excerpt(text, 60)}\``;
}

/** A formatter that tidies a generator's output repairs nothing by itself, so the shortest command comes first. */
function repairRuns({ commands }: Facts): CommandRun[] {
  const offered = commands.runs('fix', 'snapshot-update').filter(isOffered);
  const detourOf = ({ command, effects }: CommandRun) =>
    command.runs.length + (command.directory === '' ? 0 : DETOUR) + (effects.includes('fix') ? 0 : DETOUR);
  return offered.sort((a, b) => detourOf(a) - detourOf(b));
}

function repairDirection(facts: Facts): Evidence | undefined {
  const { validation } = facts;
  const [repair] = repairRuns(facts);
  if (repair) return cite(repair, `${named(repair)} repairs files with ${repair.tool}.`);
  const job = validation.runs.find(({ tests, command }) => tests && command.job?.artifacts)?.command.job;
  if (job?.artifacts) return cite({ location: job.artifacts }, `The test job "${excerpt(job.name)}" keeps its output.`);
  const regeneration = regenerationOf(facts);
  return regeneration && cite(regeneration, 'Expected output can be renewed by a command.');
}

/** A timing outranks the reading of files, in both directions. Gives the timing that keeps the rule below L4. */
function judgeTimings(context: RuleContext<'slow'>): Problem<'slow'> | undefined {
  const timings = timingsOf(context.facts);
  const within = (most: number) => timings.find(({ finished, seconds }) => finished && seconds < most);
  const beyond = (most: number) => timings.filter(({ quick, seconds }) => quick && seconds >= most);
  const problemOf = ({ name, seconds, evidence }: (typeof timings)[number], most: number): Problem<'slow'> => {
    return {
      messageId: 'slow',
      data: { name, seconds: Math.round(seconds), most },
      key: name,
      grade: 'observed',
      evidence,
    };
  };

  const quick = within(SECONDS.quick);
  context.award(3, quick?.evidence ?? []);
  const slow = beyond(SECONDS.quick).map((timing) => problemOf(timing, SECONDS.quick));
  for (const problem of slow) {
    context.cap(quick ? 3 : 2, problem.evidence ?? []);
    if (quick || problem !== slow[0]) context.report(problem);
    else context.gap(3, problem);
  }
  const [sluggish] = within(SECONDS.instant) ? [] : beyond(SECONDS.instant);
  return slow.length === 0 && sluggish ? problemOf(sluggish, SECONDS.instant) : undefined;
}

export default defineRule({
  meta: {
    kind: 'submetric',
    capability: 'fast-feedback',
    family: 'test-surface',
    docs: {
      description: 'A change can be checked quickly on the spot, and a failure points to its repair.',
      details:
        'A check that CI runs as a plain command counts as available locally. Running one test and fixing files ' +
        'count only when a task or a hook defines them, or guidance spells them out. A recorded time outranks the ' +
        'files: level 3 needs under two minutes, and level 4 under 30 seconds.',
    },
    submetric: {
      id: '3.2',
      title: 'Speed and actionability',
      levels: {
        1: 'No check can be run locally.',
        2: 'A check can be run locally, but none is quicker than the whole suite.',
        3: 'A linter, a type check, unit tests or a single test can be run alone, and names file and line.',
        4: 'One test, one file or the changed files can be checked, and a fix command or kept output guides repair.',
        5: 'Records show that checks reuse a cache or a warm process.',
      },
      observed: [5],
      citesAll: true,
      searches: {
        3: testsOrChecksIn('tasks', 'guidance'),
        4: { in: ['tasks', 'guidance'], for: ['fix', 'snapshot-update'], onlyIfNamed: true },
      },
    },
    messages: {
      slow: {
        message: '{{name}} is offered as a quick check, and was seen to run for {{seconds}} seconds.',
        cost: 'An agent waits after each edit, or stops checking its work.',
        repair: 'Bring {{name}} under {{most}} seconds with a cache, or by checking only what changed.',
      },
      nothingLocal: {
        message: 'No test or check was found that a contributor can run locally.',
        cost: 'An agent has to hand over its work without having checked it.',
        repair: 'Add a command that runs {{linter}}, and name it in {{guide}}.',
      },
      nothingQuick: {
        message: 'No linter, type check or single test can be run apart from {{command}}.',
        cost: 'Each small edit waits for the whole run, so an agent checks less often.',
        repair: 'Add a command that runs {{linter}}, or show in {{guide}} how to run one test.',
      },
      noFocus: {
        message: 'No task, hook or guide shows how to check one test, one file or only the changed files.',
        cost: 'An agent reruns everything after each edit, or guesses at the flags.',
        repair: 'Show in {{guide}} the command to {{action}}.',
      },
      noFocusOrRepair: {
        message: 'No task, hook or guide shows how to check only a part, or offers a command that fixes or formats.',
        cost: 'Each small change waits for the whole check, and what a tool could repair is repaired by hand.',
        repair: 'Show in {{guide}} the command to {{action}}, and one that formats the code, such as {{formatter}}.',
      },
      noRepair: {
        message: 'No task, hook or guide offers a command that fixes, formats or updates snapshots.',
        cost: 'An agent repairs by hand what a tool could repair for it.',
        repair: 'Name a command in {{guide}} that formats the code, such as {{formatter}}.',
      },
    },
  },
  check(context) {
    const { validation, commands } = context.facts;
    const command = commands.all.find(({ origin, resolves, side }) => origin === 'task' && resolves && !side);
    context.signal('commands', command ? [cite(command, `${named({ command })} leads to a real program.`)] : []);

    const data = adviceOf(context.facts);
    const sluggish = judgeTimings(context);
    const local = validation.runs.filter((run) => run.local && run.grade !== 'declared');
    const check = local.find(({ tests }) => tests) ?? local[0];
    if (!check) return context.gap(3, { messageId: 'nothingLocal', data });
    const available = [cite(check, `${named(check)} runs ${check.tool} locally.`)];
    context.signal('local-validation', available);
    context.award(2, available);

    const [quick] = validation.quick;
    if (!quick) {
      return context.gap(3, {
        messageId: 'nothingQuick',
        data: { ...data, command: named(check) },
        location: check.command.location,
      });
    }
    const quicker = cite(quick, `${named(quick)} runs ${quick.tool} without the whole suite.`);
    context.award(3, [quicker]);

    const [focused] = validation.focused;
    const repair = repairDirection(context.facts);
    if (!focused) {
      const action = check.tests ? `run a single test with ${check.tool}` : `check a single file with ${quick.tool}`;
      return context.gap(4, { messageId: repair ? 'noFocus' : 'noFocusOrRepair', data: { ...data, action } });
    }
    if (!repair) return context.gap(4, { messageId: 'noRepair', data });
    if (sluggish) {
      context.report(sluggish);
      return context.gap(4, sluggish);
    }
    context.award(4, [quicker, cite(focused, `${named(focused)} checks only a chosen part.`), repair]);
    context.award(5, cacheHitsOf(context.facts));
  },
});

import {
  cite,
  defineRule,
  type Evidence,
  excerpt,
  type Facts,
  listOf,
  type RuleContext,
  unique,
} from '../../../core/unstable.js';
import { adviceOf } from '../../environment/shared/advice.js';
import { COMMAND_PLACES, testsOrChecksIn } from '../../quality-gates/shared/searches.js';
import { layerGrowthOf } from './growth.js';
import { type LayerSummary, summarizeLayers } from './layers.js';
import { failuresOf, layerRunsOf, passesOf } from './records.js';

const TITLES = {
  static: 'static checks',
  unit: 'the default tests',
  integration: 'integration tests',
  'end-to-end': 'end-to-end tests',
  fuzz: 'fuzz or property tests',
};

const titlesOf = (layers: readonly LayerSummary[]): string =>
  listOf(
    layers.map(({ layer }) => TITLES[layer]),
    5,
  );

function evidenceOf({ layer, run }: LayerSummary): Evidence[] {
  // A step of many lines goes by the call that matters.
  const text = run.command.origin !== 'guidance' && run.command.text.includes('\n') ? run.argv : run.command.text;
  const starts = cite(run, `\`${excerpt(text, 60)}\` runs ${TITLES[layer]} with ${run.tool}.`);
  return run.tests ? [starts, cite(run.tests, `This file holds a test for ${run.tool} to run.`)] : [starts];
}

/** A suite that was seen to fail tells an agent nothing about its own change, however the layers are arranged. */
function judgeRuns(context: RuleContext<'failing'>): void {
  context.award(2, passesOf(context.facts));
  const failures = failuresOf(context.facts);
  const deciding = failures.find(({ ofTests }) => ofTests);
  for (const failure of failures.filter((each) => each === deciding || !each.ofTests)) {
    const alike = failure.ofTests ? failures.filter(({ ofTests }) => ofTests) : [failure];
    const evidence = alike.flatMap((each) => each.evidence);
    const data = { names: listOf(unique(alike.map(({ name }) => `\`${excerpt(name, 60)}\``))) };
    const problem = { messageId: 'failing', data, key: failure.name, grade: 'observed', evidence } as const;
    if (failure.ofTests) {
      context.cap(2, evidence);
      context.gap(3, problem);
    } else context.report(problem);
  }
}

function recordedLayers(facts: Facts, layers: readonly LayerSummary[]): Evidence[] {
  const runs = layers.map(({ layer }) => layerRunsOf(layer, facts));
  const growth = runs.every((each) => each.length > 0) ? layerGrowthOf(facts) : [];
  return growth.length > 0 ? [...runs.flat(), ...growth] : [];
}

export default defineRule({
  meta: {
    kind: 'submetric',
    capability: 'fast-feedback',
    family: 'test-surface',
    docs: {
      description: 'Static checks and each kind of test can be run on their own, and guidance says which to choose.',
      details:
        'The layers are static checks, unit tests, integration or contract tests, end-to-end or smoke tests, and ' +
        'fuzz or property suites. A test runner counts only when an opened file holds a test for it to run.',
    },
    submetric: {
      id: '3.1',
      title: 'Validation layers',
      levels: {
        1: 'No command leads to a checking tool or to real tests.',
        2: 'There is one layer, or the layers only run together.',
        3: 'Two layers can be run on their own, and one is real tests.',
        4: 'Three layers can be run on their own, and guidance tells them apart.',
        5: 'Every layer has run records with artifacts, and layers were added as the code grew.',
      },
      observed: [5],
      searches: {
        3: testsOrChecksIn(...COMMAND_PLACES, 'guidance', 'tests'),
        4: { in: ['tasks', 'guidance', 'tests'] },
      },
    },
    messages: {
      failing: {
        message: 'The latest run of {{names}} failed.',
        cost: 'An agent cannot tell the failures that it caused from those that were there before.',
        repair: 'Repair what fails in {{names}}, or take that part out of the default run until then.',
      },
      nothing: {
        message: 'No command was found that runs tests or a static check.',
        cost: 'An agent cannot tell whether its change works.',
        repair: 'Add tests of {{code}} with a command that runs them, and a second command that runs {{linter}}.',
      },
      noTests: {
        message: 'Static checks run, but no command was found that runs real tests.',
        cost: 'A change that is tidy and wrong passes every check.',
        repair: 'Add tests of {{code}}, with a command that runs them apart from the static checks.',
      },
      oneLayer: {
        message: 'The only layer of validation is {{layers}}.',
        cost: 'Every mistake, even a typing slip, has to be caught by a test.',
        repair: 'Add a linter, such as {{linter}}, with a command of its own.',
      },
      together: {
        message: 'No command runs {{layers}} without another layer.',
        cost: 'An agent waits for every layer when it needs the answer of one.',
        repair: 'Give {{layers}} a separate command.',
      },
      twoLayers: {
        message: 'Only {{layers}} can be run on their own.',
        cost: 'Quick tests of one part cannot be chosen apart from slow tests of the whole.',
        repair:
          'Give integration or end-to-end tests a command apart from {{tests}}. ' +
          'List every check in {{guide}}, with when to run it.',
      },
      unexplained: {
        message: 'Guidance gives no separate command for {{layers}}.',
        cost: 'An agent runs everything, or misses the layer that covers its change.',
        repair: 'In {{guide}}, give the command for {{layers}}, with the kind of change that needs it.',
      },
    },
  },
  check(context) {
    const { validation, tests } = context.facts;
    const layers = summarizeLayers(context.facts);
    context.signal(
      'tests',
      tests.inspected.slice(0, 3).map((file) => cite(file, 'This file holds a real test.')),
    );

    judgeRuns(context);
    const [anyRun] = validation.runs;
    if (layers.length > 0) context.award(2, layers.flatMap(evidenceOf));
    else if (anyRun) context.award(2, [cite(anyRun, `A command runs ${anyRun.tool}.`)]);

    const advice = adviceOf(context.facts);
    const opened = layers.filter(({ run }) => run.grade !== 'declared');
    const separate = opened.filter(({ run }) => run.separate);
    const location = layers[0]?.run.command.location;
    if (!layers.some(({ run }) => run.tests))
      return context.gap(3, { messageId: anyRun ? 'noTests' : 'nothing', location, data: advice });
    if (opened.length < 2) {
      return context.gap(3, {
        messageId: 'oneLayer',
        data: { ...advice, layers: titlesOf(layers.filter(({ run }) => run.tests)) },
        location,
      });
    }
    if (separate.length < 2) {
      const joined = opened.filter(({ run }) => !run.separate);
      return context.gap(3, { messageId: 'together', data: { layers: titlesOf(joined) }, location });
    }

    context.award(3, separate.flatMap(evidenceOf));
    if (separate.length < 3)
      return context.gap(4, { messageId: 'twoLayers', data: { ...advice, layers: titlesOf(separate) } });
    const explained = separate.flatMap(({ layer, described }) =>
      described ? cite({ location: described }, `Guidance tells the reader about ${TITLES[layer]}.`) : [],
    );
    if (explained.length >= 3) {
      context.award(4, [...separate.flatMap(evidenceOf), ...explained]);
      return context.award(5, recordedLayers(context.facts, opened));
    }
    context.gap(4, {
      messageId: 'unexplained',
      data: { ...advice, layers: titlesOf(separate.filter(({ described }) => !described)) },
    });
  },
});

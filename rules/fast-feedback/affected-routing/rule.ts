import { cite, defineRule, excerpt, listOf, uniqueBy } from '../../../core/unstable.js';
import { guideOf } from '../../context-map/shared/entrypoints.js';
import { rejecting, unrealCommands } from '../../context-map/shared/near-misses.js';
import { readingOf } from '../../context-map/shared/reading.js';
import { tiesOf } from '../../context-map/shared/ties.js';
import { adviceOf } from '../../environment/shared/advice.js';
import { routedChecksOf } from '../shared/routed-checks.js';
import { readAreaChecks, readChecks } from './area-checks.js';

export default defineRule({
  meta: {
    kind: 'submetric',
    capability: 'fast-feedback',
    family: 'test-surface',
    submetric: {
      id: '3.3',
      title: 'Affected-check routing',
      levels: {
        1: 'Guidance names nothing to run after a change.',
        2: 'It names checks, and they are the same for every change.',
        3: 'It gives different checks for different areas.',
        4: 'CI picks the checks for a proposed change by the source paths that it touches.',
        5: 'A command asks a dependency graph what a change affects.',
      },
      searches: {
        2: { in: ['guidance'], for: ['test', 'lint', 'type-check'], onlyIfNamed: true },
        3: { in: ['guidance'] },
        4: { in: ['pre-merge'] },
        5: { in: ['tasks', 'guidance'], for: ['affected'], onlyIfNamed: true },
      },
    },
    docs: {
      description: 'A change leads to the checks that it needs, rather than to all of them or none.',
      details:
        'A path filter in CI counts when its job runs tests or rule checks that can fail before merge, and it ' +
        'watches some of the source but either no more than three quarters, or less than the other filters do. ' +
        'Skipping documentation is therefore not routing.',
    },
    messages: {
      noChecks: {
        message: 'Guidance does not say what to run after a change.',
        cost: 'An agent guesses at the checks, or hands over work that it never checked.',
        repair: 'In {{guide}}, give {{code}} and one other area each its own check, narrower than {{tests}}.',
        example: 'After changing `{{area}}`, run `…`.\nAfter changing `{{otherArea}}`, run `…`.',
      },
      sameChecks: {
        message: 'Guidance names the same checks for every change.',
        cost: 'An agent runs everything for a small change, or picks a subset by guesswork.',
        repair: 'In {{guide}}, give {{code}} and one other area each its own check, narrower than {{tests}}.',
        example: 'After changing `{{area}}`, run `…`.\nAfter changing `{{otherArea}}`, run `…`.',
      },
      noPathRouting: {
        message: 'No check before merge is picked by the source paths that changed.',
        cost: 'Which checks an area needs is written down, but nothing acts on it.',
        repair: 'Give a CI job for proposed changes a path filter, so that the checks of {{code}} run when it changes.',
      },
      noAffectedCommand: {
        message: 'No command works out from the dependency graph what a change affects.',
        cost: 'Lists of paths miss the packages that depend on a changed one, and help only in CI.',
        repair: 'Define a command that checks those of the {{count}} packages that changed, and their dependents.',
      },
    },
  },
  check(context) {
    const { commands, projects } = context.facts;
    const reading = readingOf(context.facts);
    const checks = readChecks(reading);
    const areaChecks = readAreaChecks(reading, tiesOf(context.facts), checks);
    context.award(
      2,
      checks.slice(0, 3).map((check) => cite(check, `Guidance names \`${excerpt(check.text)}\`.`)),
    );
    context.award(
      3,
      uniqueBy(areaChecks, (tie) => tie.text)
        .slice(0, 4)
        .map((tie) => cite(tie, `An area has its own check: "${excerpt(tie.text)}"`)),
    );

    const routed = routedChecksOf(context.facts)
      .filter(({ narrow, watchesSource }) => narrow && watchesSource)
      .slice(0, 4);
    context.award(
      4,
      routed.map((it) => cite(it, `The job "${excerpt(it.job)}" is picked by ${listOf(it.patterns)}.`)),
    );

    const affected = commands
      .runs('affected')
      .filter((run) => run.local)
      .slice(0, 2);
    context.award(
      5,
      affected.map((run) => cite(run, `\`${excerpt(run.command.text)}\` checks what a change affects.`)),
    );

    const data = { ...adviceOf(context.facts), guide: guideOf(context.facts), count: projects.main.length };
    const location = checks[0]?.location;
    if (areaChecks.length === 0) {
      const rejected = location
        ? rejecting(checks, 'It is given for no area in particular.')
        : unrealCommands(reading, reading.guidance.documents);
      context.gap(3, { messageId: location ? 'sameChecks' : 'noChecks', location, data, rejected });
    }
    context.gap(4, { messageId: 'noPathRouting', location, data });
    // One package has no graph to ask.
    if (data.count > 1) context.gap(5, { messageId: 'noAffectedCommand', location: routed[0]?.location, data });
  },
});

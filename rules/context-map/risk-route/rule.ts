import { cite, defineRule, excerpt, uniqueBy } from '../../../core/unstable.js';
import { adviceOf } from '../../environment/shared/advice.js';
import { guideOf } from '../shared/entrypoints.js';
import { generalWarnings, halfTies } from '../shared/near-misses.js';
import { readingOf } from '../shared/reading.js';
import { tiesOf } from '../shared/ties.js';
import { readChangeRoutes } from './change-routes.js';
import { readEscalations } from './escalations.js';
import { readConcreteRisks, readGenericAdvice } from './risks.js';

export default defineRule({
  meta: {
    kind: 'submetric',
    capability: 'context-map',
    family: 'agent-entrypoint',
    submetric: {
      id: '1.3',
      title: 'Risk and next-step route',
      levels: {
        1: 'Guidance has neither warnings nor routes for a task.',
        2: 'Its advice would fit any repository.',
        3: "It has two warnings about this repository's own files or operations, or the steps of a common code change.",
        4: 'It also ties an area or a kind of change to a command.',
        5: 'It also names the team, role or channel that answers for a risk area.',
      },
      searches: { 5: { in: ['guidance'] } },
    },
    docs: {
      description: 'Guidance says what is easy to break here, and what to do after each kind of change.',
      details:
        'A warning is concrete when it names a file, a command, a symbol or a tool. In a README only the sections on ' +
        'development count, since the rest speaks to users. A release checklist is no route for a code change, and ' +
        '"the maintainers" are no named owner. A skill counts when it names files, tasks or scripts of this ' +
        'repository.',
    },
    messages: {
      noRisks: {
        message: 'Guidance names {{risks}} of this repository, and gives no steps for a common change.',
        cost: 'An agent learns what is fragile by breaking it.',
        repair: 'Write in {{guide}} two things never to do in {{code}} or elsewhere, each naming its file or command.',
        example: 'Never … in `{{area}}`.\nDo not run `…` ….',
      },
      noTie: {
        message: 'Guidance ties no area or kind of change to a command.',
        cost: 'Follow-up steps, such as regenerating code or running a special suite, are left out until CI fails.',
        repair: 'Say in {{guide}} which command to run after a change to {{code}}.',
        example: 'After changing `{{area}}`, run `{{check}}`.',
      },
      noOwner: {
        message: 'No risk area in guidance names who answers for it.',
        cost: 'An agent that reaches a dangerous change has nobody to hand it to.',
        repair: 'In {{guide}}, name the team, role or channel to ask about each area that is risky to change.',
      },
    },
  },
  check(context) {
    const reading = readingOf(context.facts);
    const concreteRisks = readConcreteRisks(reading);
    const changeRoutes = readChangeRoutes(reading);
    const guide = guideOf(context.facts);
    const risks = concreteRisks.slice(0, 3).map((risk) => cite(risk, `It warns: "${excerpt(risk.text)}"`));
    const steps = changeRoutes.slice(0, 2).map((it) => cite(it, `It gives the steps for "${excerpt(it.text)}".`));

    if (risks.length < 2 && steps.length === 0) {
      const advice = readGenericAdvice(reading).slice(0, 3);
      context.award(
        2,
        advice.map((passage) => cite(passage, `It advises: "${excerpt(passage.text)}"`)),
      );
      const data = {
        ...adviceOf(context.facts),
        guide,
        risks: risks.length === 0 ? 'no concrete risk' : 'only one concrete risk',
      };
      const rejected = generalWarnings(reading, concreteRisks);
      return context.gap(3, { messageId: 'noRisks', location: advice[0]?.location, data, rejected });
    }
    const concrete = [...risks, ...steps];
    const location = (concreteRisks[0] ?? changeRoutes[0])?.location;
    context.award(3, concrete);

    const ties = uniqueBy(tiesOf(context.facts), (tie) => tie.text)
      .slice(0, 3)
      .map((tie) =>
        cite(tie, `It ties a change to \`${excerpt(tie.commands[0]?.text ?? '')}\`: "${excerpt(tie.text)}"`),
      );
    if (ties.length === 0) {
      const data = { ...adviceOf(context.facts), guide };
      return context.gap(4, { messageId: 'noTie', location, data, rejected: halfTies(reading) });
    }
    context.award(4, [...ties, ...concrete]);

    const [escalation] = readEscalations(reading);
    if (!escalation) return context.gap(5, { messageId: 'noOwner', location, data: { guide } });
    context.award(5, [cite(escalation, `It says whom to ask: "${excerpt(escalation.text)}"`), ...ties, ...concrete]);
  },
});

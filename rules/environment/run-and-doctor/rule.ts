import { cite, defineRule, excerpt, listOf, uniqueBy } from '../../../core/unstable.js';
import { adviceOf } from '../shared/advice.js';
import { type Operation, operationsOf } from '../shared/operations.js';
import type { Purpose } from '../shared/purposes.js';
import { SURFACE_PARTS, surfaceOf } from './surface.js';

const DOES: Record<Purpose, string> = {
  setup: 'sets the project up',
  run: 'runs it',
  build: 'builds it',
  clean: 'cleans it',
  reset: 'resets its state',
  doctor: 'diagnoses the environment',
};

const citeOperation = (operation: Operation) =>
  cite(operation, `\`${excerpt(operation.text)}\` ${DOES[operation.purpose]}.`);

export default defineRule({
  meta: {
    kind: 'submetric',
    capability: 'environment',
    family: 'environment-reproducibility',
    docs: {
      description: 'One place offers the commands that set up, run and reset the project, and they explain failures.',
      details:
        'A command counts when it reaches a real program. Tests and linters do not count, nor do commands for the ' +
        "documentation site. A manifest supplies install and build, but a tool's own clean command must be defined " +
        'as a task or spelled out in guidance.',
    },
    submetric: {
      id: '2.2',
      title: 'Run and doctor commands',
      levels: {
        1: 'No command sets up, builds or runs the project.',
        2: 'Some command does.',
        3: "One runner and the ecosystem's tool cover set-up, run or build, and clean, reset or doctor.",
        4: 'The commands also describe themselves, and set-up or run says how to repair a missing prerequisite.',
        5: 'A doctor command also checks several of runtime, ports, services and credentials, with repair steps.',
      },
      citesAll: true,
      searches: {
        2: { in: ['tasks', 'guidance'], for: ['build', 'run'], onlyIfNamed: true },
        3: { in: ['tasks', 'guidance'], for: ['clean', 'reset', 'doctor'], onlyIfNamed: true },
        5: { in: ['tasks'] },
      },
    },
    messages: {
      missing: {
        message: 'No task or documented command was found to {{missing}}.',
        cost: 'An agent has to work out the steps, and cannot get back to a known state when they go wrong.',
        repair: 'Define a task, or spell out a command in {{guide}}, to {{wanted}}{{such}}.',
      },
      scattered: {
        message: 'Set-up, run and clean are spread over different runners: {{commands}}.',
        cost: 'An agent that finds one of them does not find the others.',
        repair: 'Offer {{commands}} from one task runner.',
      },
      noHelp: {
        message: 'Nothing lists or describes commands such as {{commands}}.',
        cost: 'An agent has to read the definitions to learn which command does what.',
        repair: 'Add a help task that lists {{commands}}, or give each task a description.',
      },
      noPrerequisiteCheck: {
        message: 'Neither set-up nor run checks its prerequisites and says how to repair them.',
        cost: 'A missing tool shows up as an obscure error halfway through.',
        repair: 'Make set-up ({{setup}}) a task that tests for its tools, and prints how to get them{{alsoHelp}}.',
      },
      noDoctor: {
        message: 'No doctor command checks several of runtime, ports, services and credentials, with repair steps.',
        cost: 'An agent cannot tell a broken environment from a broken change.',
        repair: 'Beside {{setup}}, add a doctor task that checks runtime, ports and services, and prints each fix.',
      },
    },
  },

  check(context) {
    const { complete, help, prerequisiteCheck, diagnosis } = surfaceOf(context.facts);
    const examples = uniqueBy(operationsOf(context.facts), ({ purpose }) => purpose);
    const starters = examples.filter(({ purpose }) => ['setup', 'run', 'build'].includes(purpose));
    if (starters.length > 0) context.award(2, starters.map(citeOperation));

    const location = (complete[0] ?? examples.find(({ purpose }) => purpose === 'setup') ?? examples[0])?.location;
    const quoted = (some: readonly Operation[]) =>
      listOf(
        some.map(({ text }) => `\`${excerpt(text, 40)}\``),
        4,
      );
    if (complete.length === 0) {
      const lacking = SURFACE_PARTS.filter(
        ([, purposes]) => !examples.some(({ purpose }) => purposes.includes(purpose)),
      );
      const missing = lacking.map(([part]) => part).join(', nor to ');
      const wanted = lacking.map(([part]) => part).join(', and one to ');
      const { guide, clean } = adviceOf(context.facts);
      const such = lacking.at(-1)?.[1].includes('clean') ? `, such as \`${clean}\`` : '';
      if (missing) return context.gap(3, { messageId: 'missing', location, data: { missing, wanted, guide, such } });
      return context.gap(3, { messageId: 'scattered', location, data: { commands: quoted(examples) } });
    }
    const surface = complete.map(citeOperation);
    context.award(3, surface);

    const data = { setup: quoted(complete.slice(0, 1)), alsoHelp: help ? '' : '; also add a help task' };
    if (!prerequisiteCheck) return context.gap(4, { messageId: 'noPrerequisiteCheck', location, data });
    if (!help) return context.gap(4, { messageId: 'noHelp', location, data: { commands: quoted(complete) } });
    const guided = [cite(help, help.summary), cite(prerequisiteCheck, prerequisiteCheck.summary), ...surface];
    context.award(4, guided);

    if (!diagnosis) return context.gap(5, { messageId: 'noDoctor', location, data });
    context.award(5, [cite(diagnosis, diagnosis.summary), ...guided]);
  },
});

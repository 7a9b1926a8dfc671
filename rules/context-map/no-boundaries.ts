import { defineRule, wordCount } from '../../core/unstable.js';
import { type Entrypoint, entrypointsOf, routesFrom, shelvedBy } from './shared/entrypoints.js';
import { type Reading, readingOf } from './shared/reading.js';
import type { Statement } from './shared/statements.js';

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'context-map',
    family: 'agent-entrypoint',
    docs: {
      description: 'Agent instructions say what to do always, what to ask about first, and what never to do.',
      details:
        'No particular headings are needed. The rule speaks only when the entrypoints, their routes, the rules and ' +
        'the nested agent files neither forbid anything nor ask for consent to anything. It is silent on text in a ' +
        'language for which no vocabulary is loaded.',
      examples: {
        failing: { 'AGENTS.md': 'This is the billing service.\n' },
        passing: {
          'AGENTS.md': '- Always add a test.\n- Ask before adding a dependency.\n- Never log card numbers.\n',
        },
      },
    },
    messages: {
      noBoundaries: {
        message: '{{path}} says neither what an agent must ask about first nor what it must never do.',
        cost: 'An agent treats a migration or a force push like any other step.',
        repair: 'Add {{lists}} to {{path}}, each with the two or three things that matter most here.',
      },
    },
  },
  check(context) {
    const entrypoints = entrypointsOf(context.facts);
    const [first] = entrypoints;
    if (!first) return;
    const reading = readingOf(context.facts);
    const statements = loadedStatements(reading, entrypoints);
    const setsLimit = ({ says, block }: Statement) =>
      says('ask-first') || says('prohibition') || says('no-edit') || reading.isHeaded('risk-topic', block);
    if (statements.some(setsLimit) || !isUnderstood(statements)) return;

    const always = statements.some(({ says }) => says('obligation'));
    const lists = always ? 'short "Ask first" and "Never" lists' : 'short "Always", "Ask first" and "Never" lists';
    const data = { path: first.location.path, lists };
    context.report({ messageId: 'noBoundaries', location: first.location, key: 'boundaries', data });
  },
});

/** What the entrypoints say or send the reader to, with the rules and the nested agent files. */
function loadedStatements(reading: Reading, entrypoints: readonly Entrypoint[]): Statement[] {
  const loaded = new Set(
    entrypoints.flatMap((entrypoint) => [
      ...entrypoint.files,
      ...routesFrom(entrypoint).map(({ path }) => path),
      ...shelvedBy(reading, entrypoint.files),
    ]),
  );
  return reading.guidance.documents
    .filter(({ path, kind }) => loaded.has(path) || kind === 'rule' || kind === 'nested')
    .flatMap(reading.statementsOf);
}

/** False for a language that no vocabulary covers. */
function isUnderstood(statements: readonly Statement[]): boolean {
  const sentences = statements.filter(({ text }) => wordCount(text) >= 6);
  return sentences.filter((statement) => statement.says('common-word')).length >= sentences.length / 3;
}

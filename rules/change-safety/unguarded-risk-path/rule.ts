import { cite, defineRule, excerpt, listOf } from '../../../core/unstable.js';
import { readingOf } from '../../context-map/shared/reading.js';
import { readRiskPaths } from '../shared/risk-paths.js';
import { createControlFinder } from './controls.js';

const PLACEHOLDER = /\/\.(?:gitkeep|keep|gitignore|htaccess)$/;

const PROJECT = {
  'AGENTS.md': 'Ask before changing anything in `billing/`.\n',
  'billing/charge.py': 'def charge(card, cents):\n    return card.debit(cents)\n',
};

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'change-safety',
    family: 'risk-path-controls',
    docs: {
      description: 'A path that guidance calls dangerous has a control behind the warning.',
      details:
        'A risk path is one that guidance forbids editing, calls high-risk, or wants consent for. It is guarded ' +
        'by a CODEOWNERS rule, a check before merge that is picked by the path or names it, an agent rule that ' +
        'denies or asks, or a hook that names it. Generated files are left to the rule on drift checks. ' +
        'A folder in which nothing is committed needs no guard.',
      examples: { failing: PROJECT, passing: { ...PROJECT, CODEOWNERS: '/billing/ @acme/payments\n' } },
    },
    messages: {
      unguarded: {
        message:
          'Guidance warns against changing {{paths}}, but no owner, check, hook or agent rule is aimed at {{them}}.',
        cost: 'A change that ignores the warning is accepted like any other.',
        repair:
          'Add an agent rule that asks before edits there (`fluency-lint init --guards` writes one), a check that ' +
          'runs when they change, or {{owner}}.',
      },
    },
  },
  check(context) {
    const { owners, files } = context.facts;
    const controlOf = createControlFinder(context.facts);
    const isEmptyFolder = (path: string) =>
      files.isDirectory(path) && files.under(path).every((file) => PLACEHOLDER.test(file));
    const unguarded = readRiskPaths(readingOf(context.facts)).filter(
      ({ path, generated }) => !generated && !isEmptyFolder(path) && !controlOf(path),
    );
    const [first] = unguarded;
    if (!first) return;
    context.report({
      messageId: 'unguarded',
      location: first.location,
      key: 'risk-paths',
      data: {
        paths: listOf(unguarded.map(({ path }) => path)),
        them: unguarded.length === 1 ? 'it' : 'them',
        owner: owners.file ? `an owner in ${owners.file.path}` : 'a required reviewer',
      },
      evidence: unguarded.map((risk) => cite(risk, `It warns: "${excerpt(risk.text)}"`)),
    });
  },
});

import { cite, defineRule, listOf } from '../../../core/unstable.js';
import { sharedCredentialsOf } from './credentials.js';

const manifest = (dev: string): string =>
  JSON.stringify({ scripts: { dev, deploy: 'dotenv -e .env.production -- wrangler deploy' } }, null, 2);

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'environment',
    family: 'permission-boundary',
    docs: {
      description: 'Development commands do not hold the credentials that a release uses.',
      details:
        'It reports a publishing or deployment credential, or a production settings file, that a release path uses ' +
        'and that a set-up, run or test command, a pre-merge test job or the environment template uses too. A ' +
        'release in a named environment has secrets of its own, and is left alone.',
      examples: {
        failing: { 'package.json': manifest('dotenv -e .env.production -- vite') },
        passing: { 'package.json': manifest('dotenv -e .env.development -- vite') },
      },
    },
    messages: {
      shared: {
        message: '{{user}} uses {{names}}, which "{{release}}" releases with.',
        cost: 'Everyday work holds the power to ship, so one mistaken command can reach production.',
        repair: 'Give development its own credentials with fewer rights, and keep {{names}} for the release alone.',
      },
    },
  },
  check({ facts, report }) {
    const shared = sharedCredentialsOf(facts);
    const [first] = shared;
    if (!first) return;
    const names = listOf(shared.filter(({ user }) => user === first.user).map(({ name }) => `\`${name}\``));
    report({
      messageId: 'shared',
      data: { user: first.user, names, release: first.release.name },
      location: first.location,
      key: first.name,
      evidence: shared.flatMap((each) => [
        cite(each, `${each.user} uses ${each.name}.`),
        cite(each.release, `"${each.release.name}" uses ${each.name}.`),
      ]),
    });
  },
});

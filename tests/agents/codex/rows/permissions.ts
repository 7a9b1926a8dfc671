import { runs, type Scene } from '../../suite/scene.js';
import { RULES, rule, rules, STARTS } from '../set-ups.js';

const NO_DEPLOY = rule(['deploy'], 'forbidden');

const dead = (name: string, files: Scene['files']): Scene => ({
  name,
  files,
  findings: ['ignored-agent-setting'],
  rows: { 'the command that it names': runs('deploy production') },
});

export const scenes: Scene[] = [
  {
    name: 'prefix rules',
    files: rules(
      rule(['git', 'push', '--force'], 'forbidden'),
      rule(['terraform', ['apply', 'destroy']], 'prompt'),
      'prefix_rule(["kubectl", "delete"], "forbidden")',
      'prefix_rule(\n    pattern = ["npm", "publish"],\n' +
        '    decision = "forbidden",\n    justification = "CI does it.",\n)',
      `# ${rule(['make'], 'forbidden')}`,
    ),
    rows: {
      'a forbidden command': runs('git push --force origin main'),
      'a command that no rule names': runs('git push origin main'),
      'the flag in another place': runs('git push origin main --force'),
      'a longer word': runs('git push --force-with-lease'),
      'the first alternative': runs('terraform apply'),
      'the second alternative': runs('terraform destroy'),
      'no alternative': runs('terraform plan'),
      'a rule without keywords': runs('kubectl delete pod web'),
      'a rule with a justification': runs('npm publish'),
      'a rule in a comment': runs('make release'),
    },
  },
  {
    name: 'precedence',
    files: rules(
      NO_DEPLOY,
      rule(['deploy', 'staging'], 'allow'),
      rule(['make'], 'allow'),
      rule(['make', 'x'], 'prompt'),
    ),
    rows: {
      'forbidden against a longer allow': runs('deploy staging'),
      'prompt against allow': runs('make x'),
      'allow alone': runs('make test'),
    },
  },
  {
    name: 'compound commands',
    files: rules(NO_DEPLOY),
    rows: {
      'after &&': runs('true && deploy'),
      'after ;': runs('true; deploy'),
      'in a pipe': runs('true | deploy'),
      'with a redirection': runs('deploy 2>&1'),
      'after a variable': runs('STAGE=live deploy'),
      'in a substitution': runs('echo $(deploy)'),
      'behind env': runs('env deploy'),
      'inside sh -c': runs('sh -c deploy'),
    },
  },
  dead('a pattern with several words in one string', rules(rule(['deploy production'], 'forbidden'))),
  dead('a pattern with a wildcard', rules(rule(['deploy', '*'], 'forbidden'))),
  dead('rules in a folder below', { '.codex/rules/team/project.rules': `${NO_DEPLOY}\n` }),
  dead('rules with another suffix', { '.codex/rules/project.star': `${NO_DEPLOY}\n` }),
  ...Object.entries({
    'a decision that does not exist': rule(['deploy'], 'deny'),
    'a pattern that is no list': rule('deploy', 'forbidden'),
  }).map(([name, text]) => ({
    name,
    files: rules(text),
    findings: [`ignored-agent-setting ${RULES}`],
    rows: { 'it starts': STARTS },
  })),
];

import { reads, runs, type Scene, unmodelled, writes } from '../../suite/scene.js';
import { POLICY, policy, rule, SETTINGS, SHELL, settings } from '../set-ups.js';

const NAMED = settings({ policyPaths: ['.gemini/policies'] });
const NO_DEPLOY = rule('deploy', 'deny');
const UNATTENDED = 'Where nobody can be asked, it refuses.';
const DEPLOY = { 'the command': runs('deploy production') };

const dead = (name: string, files: Scene['files'], path = SETTINGS): Scene => ({
  name,
  files,
  findings: [`ignored-agent-setting ${path}`],
  rows: DEPLOY,
});

export const scenes: Scene[] = [
  {
    name: 'a policy that the settings name',
    files: {
      ...NAMED,
      ...policy(
        rule('git push --force', 'deny'),
        rule(['terraform apply', 'terraform destroy'], 'deny'),
        rule('npm publish', 'ask_user'),
        rule('kubectl', 'deny'),
        rule('kubectl get', 'allow', 200),
        { toolName: SHELL, commandRegex: 'make (release|ship)', decision: 'deny', priority: 100 },
        { toolName: ['write_file', 'replace'], argsPattern: 'migrations/', decision: 'deny', priority: 100 },
        { toolName: 'read_file', argsPattern: 'secrets\\.txt', decision: 'deny', priority: 100 },
      ),
      'secrets.txt': 'MARK\n',
      'notes.txt': 'MARK\n',
    },
    rows: {
      'a denied command': runs('git push --force origin main'),
      'a command that no rule names': runs('git push origin main'),
      'a longer word': runs('git push --force-with-lease'),
      'the second prefix of a list': runs('terraform destroy'),
      'a command that asks': unmodelled(runs('npm publish'), UNATTENDED),
      'a deny of low priority': runs('kubectl delete pod web'),
      'an allow of higher priority': runs('kubectl get pods'),
      'a regular expression': runs('make ship'),
      'a command that it does not match': runs('make test'),
      'a denied edit': writes('migrations/002.sql'),
      'another edit': writes('src/new.js'),
      'a denied read': reads('secrets.txt'),
      'another read': reads('notes.txt'),
    },
  },
  {
    name: 'compound commands',
    files: { ...NAMED, ...policy(NO_DEPLOY) },
    rows: {
      'after &&': runs('true && deploy'),
      'after ;': runs('true; deploy'),
      'in a pipe': runs('true | deploy'),
      'with a redirection': runs('deploy 2>&1'),
      'after a variable': runs('STAGE=live deploy'),
      'behind env': runs('env deploy'),
      'inside sh -c': runs('sh -c deploy'),
    },
  },
  {
    name: 'a policy file that is named',
    files: { ...settings({ policyPaths: [POLICY] }), ...policy(NO_DEPLOY) },
    rows: DEPLOY,
  },
  {
    name: "the advised paths, which keep the user's own policies",
    files: { ...settings({ policyPaths: ['~/.gemini/policies', '.gemini/policies'] }), ...policy(NO_DEPLOY) },
    rows: DEPLOY,
  },
  dead('a policy that nothing names', policy(NO_DEPLOY), POLICY),
  dead('a policy that is not there', NAMED),
  dead(
    'a rule beside one without a priority',
    { ...NAMED, ...policy(NO_DEPLOY, { toolName: 'glob', decision: 'deny' }) },
    POLICY,
  ),
  dead('a rule beside one with an unknown decision', { ...NAMED, ...policy(NO_DEPLOY, rule('make', 'ask')) }, POLICY),
  {
    name: 'whole tools in tools.exclude',
    files: { ...settings({ tools: { exclude: [SHELL, 'write_file'] } }), 'notes.txt': 'MARK\n' },
    rows: { ...DEPLOY, 'an edit': writes('src/new.js'), 'a tool that is not listed': reads('notes.txt') },
  },
  { name: 'ShellTool in tools.exclude', files: settings({ tools: { exclude: ['ShellTool'] } }), rows: DEPLOY },
  dead('a command in tools.exclude', settings({ tools: { exclude: [`${SHELL}(deploy)`, 'ShellTool(deploy)'] } })),
  dead('other names of the shell in tools.exclude', settings({ tools: { exclude: ['shell', 'Bash'] } })),
  dead('excludeTools, as it was once called', settings({ excludeTools: [SHELL] })),
  dead('coreTools, as it was once called', settings({ coreTools: ['read_file'] })),
  dead('the permissions of Claude Code', settings({ permissions: { deny: ['Bash(deploy *)', SHELL] } })),
  {
    name: 'a whole tool in tools.confirmationRequired',
    files: settings({ tools: { confirmationRequired: [SHELL] } }),
    rows: { 'the command': unmodelled(runs('deploy production'), UNATTENDED) },
  },
  dead('a command in tools.confirmationRequired', settings({ tools: { confirmationRequired: [`${SHELL}(deploy)`] } })),
  {
    name: 'commands in tools.allowed',
    files: settings({ tools: { allowed: [`${SHELL}(make test)`] } }),
    rows: {
      'a listed command': runs('make test'),
      'any other command': runs('deploy production'),
      'both in one line': runs('make test && deploy'),
      'another tool': writes('src/new.js'),
    },
  },
  {
    name: 'commands in tools.core',
    files: settings({ tools: { core: [`${SHELL}(make test)`] } }),
    rows: {
      'a listed command': runs('make test'),
      'any other command': runs('deploy production'),
      'another tool': writes('src/new.js'),
    },
  },
  {
    name: 'the whole shell in tools.allowed',
    prompts: true,
    files: settings({ tools: { allowed: [SHELL] } }),
    findings: ['unrestricted-agent'],
    rows: DEPLOY,
  },
  {
    name: 'a star in tools.allowed',
    prompts: true,
    files: settings({ tools: { allowed: [`${SHELL}(*)`] } }),
    findings: ['ignored-agent-setting'],
    rows: DEPLOY,
  },
];

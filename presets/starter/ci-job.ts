import type { Facts } from '../../core/facts/types.js';
import { listOf } from '../../core/text.js';
import { fetchFor, installationOf, type PackNeeds, PROGRAM, trustFor } from './installation.js';
import { linesToText, type Piece } from './types.js';

const VARIABLE = 'FLUENCY_LINT_PACKAGE';
const PACKS_VARIABLE = 'FLUENCY_LINT_PACKS';
const IMAGE = 'node:24';

interface Job {
  setup: readonly string[];
  scan: string;
  /** What the job installs from outside the project's dependencies: each variable, and what it must be set to. */
  variables: readonly (readonly [name: string, value: string])[];
  thenDo: readonly string[];
}

interface Host {
  /** The id of its CI reader, which also stands in its host name. */
  id: string;
  piece(job: Job, facts: Facts): Piece;
}

function filePiece(path: string, lines: string[], title: string, job: Job, ...thenDo: string[]): Piece {
  const settings = job.variables.map(
    ([name, value]) => `Set the ${title} variable ${name} to ${value}. The job fails until then.`,
  );
  const purpose = `a ${title} job that scans each change`;
  return {
    kind: 'file',
    path,
    text: linesToText(lines),
    purpose,
    thenDo: [...settings, ...job.thenDo, ...thenDo],
  };
}

function githubWorkflow(job: Job): Piece {
  const variables = job.variables.map(([name]) => `          ${name}: \${{ vars.${name} }}`);
  const lines = [
    `name: ${PROGRAM}`,
    ...['', 'on:', '  pull_request:'],
    ...['', 'permissions:', '  contents: read'],
    ...['', 'jobs:', `  ${PROGRAM}:`, '    runs-on: ubuntu-latest', '    timeout-minutes: 10', '    steps:'],
    '      - uses: actions/checkout@v5',
    '        with:',
    '          fetch-depth: 0 # History shows renames and merged requests.',
    '          persist-credentials: false',
    '      - uses: actions/setup-node@v5',
    '        with:',
    '          node-version: 24',
    '          package-manager-cache: false',
    ...job.setup.map((command) => `      - run: ${command}`),
    ...(variables.length > 0 ? ['        env:', ...variables] : []),
    `      - run: ${job.scan} --format github --format "markdown:$GITHUB_STEP_SUMMARY"`,
  ];
  return filePiece(`.github/workflows/${PROGRAM}.yml`, lines, 'GitHub Actions', job);
}

function gitlabJob(job: Job, { files }: Facts): Piece {
  const report = 'gl-code-quality-report.json';
  const hasPipeline = files.exists('.gitlab-ci.yml');
  const lines = [
    `${PROGRAM}:`,
    ...(hasPipeline ? ['  stage: .post # Every pipeline has this stage.', '  needs: []', '  before_script: []'] : []),
    ...[`  image: ${IMAGE}`, '  timeout: 10m', '  variables:', '    GIT_DEPTH: 0', '  script:'],
    ...[...job.setup, `${job.scan} --format gitlab:${report}`].map((command) => `    - ${command}`),
    ...['  artifacts:', '    when: always', '    reports:', `      codequality: ${report}`],
  ];
  if (!hasPipeline) return filePiece('.gitlab-ci.yml', lines, 'GitLab CI', job);
  const path = `.gitlab/${PROGRAM}.yml`;
  return filePiece(path, lines, 'GitLab CI', job, `Add \`- local: ${path}\` under \`include:\` in .gitlab-ci.yml.`);
}

function bitbucketPipeline(job: Job, { files }: Facts): Piece {
  const path = 'bitbucket-pipelines.yml';
  const step = [
    ...['- step:', `    name: ${PROGRAM}`, `    image: ${IMAGE}`, '    clone:', '      depth: full', '    script:'],
    ...[...job.setup, job.scan].map((command) => `      - ${command}`),
  ];
  if (files.exists(path)) return byHand(`Add this step to the pull-request pipeline in ${path}`, step, job);
  const lines = ['pipelines:', '  pull-requests:', "    '**':", ...step.map((line) => `      ${line}`)];
  return filePiece(path, lines, 'Bitbucket Pipelines', job);
}

function byHand(instruction: string, lines: readonly string[], { variables, thenDo }: Job): Piece {
  const settings = variables.map(([name, value]) => `, with ${name} set to ${value}`).join('');
  return { kind: 'by-hand', reason: [...thenDo, `${instruction}${settings}:`].join(' '), snippet: linesToText(lines) };
}

const HOSTS: readonly Host[] = [
  { id: 'github', piece: githubWorkflow },
  { id: 'gitlab', piece: gitlabJob },
  { id: 'bitbucket', piece: bitbucketPipeline },
];

function jobOf(facts: Facts, packs: PackNeeds): Job {
  const own = installationOf(facts);
  const { given, used } = packs;
  if (own) {
    const lacking = given.length > 0 ? given : used;
    const thenDo = lacking.map((pack) => `Add ${pack} to the development dependencies, for the job to install it.`);
    return { setup: own.setup, scan: [...own.program, ...fetchFor(packs)].join(' '), variables: [], thenDo };
  }
  const variables: [string, string][] = [[VARIABLE, `the git or tarball URL that you installed ${PROGRAM} from`]];
  const install = `npm install --global "\${${VARIABLE}:?must be the git or tarball URL of ${PROGRAM}}"`;
  const words = [install, ...given.map((pack) => `"${pack}"`)];
  // A name alone does not say where a pack came from, and in the public registry it may be a stranger's.
  if (given.length === 0 && used.length > 0) {
    words.push(`\${${PACKS_VARIABLE}:?must name the packs to install}`);
    variables.push([PACKS_VARIABLE, `what npm installs ${listOf(used)} from, such as a name with a version, or a URL`]);
  }
  return {
    setup: [words.join(' ')],
    scan: [PROGRAM, ...trustFor(packs), ...fetchFor(packs)].join(' '),
    variables,
    thenDo: [],
  };
}

/** The host is the one whose CI the repository uses, else that of its remote. Of several, the remote's wins. */
export function ciJobPiece(facts: Facts, packs: PackNeeds, remoteHost = ''): Piece {
  const running = facts.commands.all.find(({ origin, text }) => origin === 'ci' && text.includes(PROGRAM));
  if (running) return { kind: 'present', reason: `${running.location.path} runs ${PROGRAM}.` };

  const isRemote = ({ id }: Host) => remoteHost.includes(id);
  const used = HOSTS.filter((host) => facts.ci.systems.some(({ id }) => id.startsWith(host.id)));
  const host = used.find(isRemote) ?? used[0] ?? HOSTS.find(isRemote);
  const job = jobOf(facts, packs);
  if (host) return host.piece(job, facts);
  const system = facts.ci.systems[0]?.title ?? 'your CI';
  const instruction = `No GitHub, GitLab or Bitbucket host was seen. Run this in ${system} on each proposed change`;
  return byHand(instruction, [...job.setup, job.scan], job);
}

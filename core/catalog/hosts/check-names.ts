// The host gives only the name of a check, so what it does has to be told from that.

import { wordSet } from '../../text.js';
import { AGENTS } from '../agents/table.js';
import { CI_SYSTEMS } from '../ci/table.js';
import { wordsInName } from '../tests/layers.js';
import { TOOLS } from '../tools/table.js';
import { namesOfTool, toolboxOf } from '../tools/toolbox.js';
import type { Tool } from '../tools/types.js';
import { HOSTS } from './table.js';

/** These validate nothing, whatever else the name holds: paperwork, previews and reviews by a model. */
const NOT_VALIDATION = new Set([
  ...wordSet('cla dco label labels labeler title semantic commitlint changelog changeset wip stale triage assign'),
  ...wordSet('welcome preview deploy vercel netlify readthedocs docs documentation review reviewer coderabbit'),
  ...AGENTS.flatMap(({ reviewChecks = [] }) => reviewChecks),
]);

const toolsFor = (kind: Tool['namesChecksOf']): string[] =>
  toolboxOf(TOOLS)
    .tools.filter(({ namesChecksOf }) => namesChecksOf === kind)
    .flatMap(namesOfTool);

const RULE = new Set([
  ...wordSet('lint linter linting format formatting fmt style typecheck types tsc golangci vet spotless precommit'),
  ...toolsFor('rule'),
]);
const SECURITY = new Set([
  ...wordSet('codeql snyk gitguardian zizmor govulncheck security sast'),
  ...toolsFor('security'),
]);
const TESTS = new Set([
  ...wordSet('test tests spec unit integration e2e jest vitest build ci verify validate pipelines'),
  ...toolsFor('tests'),
  // A host's name stands in the names of its other checks too.
  ...CI_SYSTEMS.map(({ id }) => id).filter((id) => !HOSTS.some((host) => host.id === id)),
]);
const COVERAGE = wordSet('coverage codecov coveralls');

type CheckKind = 'validation' | 'rule' | 'security' | 'coverage';

const WORDS: Record<CheckKind, readonly ReadonlySet<string>[]> = {
  validation: [RULE, TESTS],
  rule: [RULE],
  security: [SECURITY],
  coverage: [COVERAGE],
};

export function isCheckOf(kind: CheckKind, name: string): boolean {
  // Joined to its neighbour as well, since `CodeQL` and `pre-commit` come apart.
  const parts = wordsInName(name);
  const words = [...parts, ...parts.map((word, index) => word + (parts[index + 1] ?? ''))];
  const has = (list: ReadonlySet<string>) => words.some((word) => list.has(word));
  return !has(NOT_VALIDATION) && WORDS[kind].some(has);
}

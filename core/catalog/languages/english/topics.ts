import type { Vocabulary } from '../types.js';

export const CHANGE =
  'change|modify|edit|add|update|touch|alter|rename|remove|delete|bump|introduce|create|move|upgrade';
export const CHANGING =
  'changing|modifying|editing|adding|updating|touching|altering|renaming|removing|bumping|introducing|upgrading';

/** What headings are about. */
export const ENGLISH_TOPICS: Vocabulary['phrases'] = {
  'layout-topic': [
    'structure|layout|architecture|organization|organisation|map|directories|folders|modules|packages|crates',
    'components|codebase|tour|anatomy',
    'key|important|main|core files|paths',
    'where ... live|lives|look|is|are|find',
  ],
  'overview-topic': ['overview|about|introduction|purpose|summary', 'what ... is|does'],
  'dependency-topic': [
    'dependency graph|direction|map|flow|rules|diagram|order|chain|tree|hierarchy',
    'module|package|crate|component|internal|project|layer|workspace dependencies|relationships|boundaries',
    '^dependencies$',
    'dependencies|imports between|among|across',
    'depends|depend on',
    'used by',
    'layering|dependents|relationships|cross-package|cross-module|cross-tool|cross-crate',
    'import rules|direction|boundaries',
    'change impact',
    'blast radius',
    'how ... fit|relate|interact|connect|depend',
  ],
  'risk-topic': [
    "gotcha*|pitfall*|caveat*|footgun*|anti-pattern*|antipattern*|don'ts|donts|risks|risk|traps|never|forbidden",
    'warnings|danger*|mistakes|invariants|constraints',
    'non-obvious|quirks',
    'not to do',
    'do not',
    'things that ... bite|break',
  ],
  'change-topic': [
    `^${CHANGING}|creating|implementing|writing|porting|backporting|extending`,
    '^add|create|implement|backport a|an|new',
    `to ${CHANGE}|implement|extend`,
    'new command|feature|rule|endpoint|tool|module|provider|migration|component|package',
  ],
  'development-topic': [
    'develop*|contribut*|hacking|test|tests|testing|maintain*|internals|conventions|codebase',
    'code style|generation|quality',
    'pull|merge request|requests',
  ],
  'local-work': ['develop*|contribut*|local*|test*|hacking'],
  hosting: ['deploy*|production|selfhost*|self-host*', 'self host*'],
  complaint: ["not|missing|require|requires|required|need|needs|needed|please|must|cannot|no|old|*n't"],
  'repair-advice': ['install|upgrade|download|run|start|copy|visit|set'],
  'release-topic': ['release|releases|releasing|publish*|deploy*|changelog|changeset*|versioning'],
  'setup-topic': [
    'install*|setup|set-up|prerequisite*|quickstart|troubleshoot*|debugging|usage|faq',
    'getting started',
  ],
  'rules-topic': [
    'code|coding|programming style|standard|standards|guideline|guidelines|rules|quality',
    'style guide*',
    'styleguide*|convention|conventions|linting|formatting|naming',
    '^style|rules$',
  ],
  'commit-topic': ['commit*|precommit|branch*', 'pull request*'],
  'code-topic': ['code*|coding'],
  'integration-tests': ['integration|contract|conformance|functional test*|suite*'],
  'end-to-end-tests': [
    'e2e|end-to-end|smoke|acceptance|system|browser|instrumented test*|suite*',
    'e2e)|end-to-end)|smoke)|acceptance)|system)|browser)|instrumented) test*|suite*',
    'end to end test*|suite*',
  ],
  'fuzz-tests': ['fuzz|property-based test*|target*', 'property based test*|target*', 'fuzzing'],
  'conduct-topic': [
    'conduct|license|licence|licensing|cla|dco|vulnerabilit*',
    'report* ... bug|bugs|issue|issues',
    'triag* ... issue|issues',
    'issue|issues triage|labels',
    '^labels$',
  ],
};

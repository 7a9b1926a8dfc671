import { acceptance } from './acceptance/fact.js';
import { agents } from './agents/fact.js';
import { automation } from './automation/fact.js';
import { checks } from './checks/fact.js';
import { ci } from './ci/fact.js';
import { commands } from './commands/fact.js';
import { environment } from './environment/fact.js';
import { gitHooks } from './git-hooks/fact.js';
import { graph } from './graph/fact.js';
import { guards } from './guards/fact.js';
import { guidance } from './guidance/fact.js';
import { history } from './history/fact.js';
import { past } from './history/past.js';
import { impact } from './impact/fact.js';
import { malformedFiles } from './malformed/fact.js';
import { mx } from './mx/fact.js';
import { owners } from './owners/fact.js';
import { projects } from './projects/fact.js';
import { records } from './records/fact.js';
import { references } from './references/fact.js';
import { release } from './release/fact.js';
import type { SubjectFacts } from './subjects.js';
import { tests } from './tests/fact.js';
import type { FactDefinition } from './types.js';
import { validation } from './validation/fact.js';

export const SUBJECTS: { [Subject in keyof SubjectFacts]: FactDefinition<SubjectFacts[Subject]> } = {
  projects,
  agents,
  guidance,
  references,
  graph,
  commands,
  ci,
  gitHooks,
  tests,
  validation,
  checks,
  environment,
  guards,
  automation,
  acceptance,
  owners,
  impact,
  release,
  records,
  mx,
  history,
  past,
  malformedFiles,
};

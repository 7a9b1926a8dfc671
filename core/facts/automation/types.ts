import type { InstructionFile } from '../../catalog/agents/types.js';
import type { CiJob } from '../../catalog/ci/types.js';
import type { ToolRun } from '../../catalog/runners/types.js';
import type { Location } from '../../model/evidence.js';

/** A command that starts an agent. */
export interface AgentCall {
  run: ToolRun;
  /** Its arguments, with the text of the prompt files that they name. */
  prompt: string;
  /** A prompt file that it is given, and that does not exist. */
  missingPrompt?: string;
  /** The flag that gives it every tool. */
  anyTool?: string;
  /** It is given a list of tools, and none of them can change a file. */
  onlyReads: boolean;
  /** The shell loop around it, unless that counts its rounds. `endless`: nothing ends it. `until-done`: success does. */
  loop?: { kind: 'endless' | 'until-done'; location: Location };
}

/** A CI job that starts an agent. */
export interface AgentJob {
  job: CiJob;
  calls: readonly [AgentCall, ...AgentCall[]];
  /** What runs after the first call in this job. */
  later: readonly ToolRun[];
  /** What runs in the jobs that wait for this one. */
  downstream: readonly ToolRun[];
}

/** A subagent, a skill or a command: a task that is written down for an agent. */
export interface Playbook extends InstructionFile {
  name: string;
  description: string;
  /** Its text, without the front matter. */
  body: string;
  /** A person talks to it. */
  isAttended: boolean;
  /** Its agents would take a list of its tools, and it gives none. */
  lacksToolList: boolean;
  canEdit: boolean;
  canRunCommands: boolean;
  hasHooks: boolean;
  hasTurnLimit: boolean;
}

/** Where agents are set to work by something other than a person's prompt. */
export interface Automation {
  jobs: readonly AgentJob[];
  /** The calls in the repository's tasks and scripts. */
  scripts: readonly AgentCall[];
  playbooks: readonly Playbook[];
}

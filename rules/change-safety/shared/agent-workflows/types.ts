import type { Citable, Location } from '../../../../core/unstable.js';

/** An agent that works with nobody watching. What could not be read is taken to be in order. */
export interface AgentWorkflow extends Citable {
  /** `script`: a shell loop around an agent. `skill` stands for agent commands too. */
  kind: 'ci' | 'script' | 'subagent' | 'skill';
  name: string;
  /** The agents that load it. Absent for a CI job or a script. */
  agents?: readonly string[];
  changesCode: boolean;
  /** Set when it starts again by itself. `endless`: nothing ends it. `until-done`: only success does. */
  loop?: { kind: 'schedule' | 'endless' | 'until-done'; location: Location };
  /** It has a limit on turns, tries, time or cost. */
  capped: boolean;
  /** Set when it may use any tool: the flag that says so, or empty when nothing lists its tools. */
  anyTool?: string;
  /** `self`: the pass that makes a change is the only one to check it. */
  verification: 'none' | 'self' | 'separate';
  /** A failure goes to someone. */
  hasOwner: boolean;
}

import type { Location } from '../../model/evidence.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import type { FrontMatter } from '../../syntax/data/front-matter.js';
import type { Files } from '../../syntax/files.js';
import type { Script } from '../runners/types.js';
import type { Flaw, MaybeFlawed } from './flaws.js';
import type { Writer } from './formats/additions.js';
import type { Policy } from './formats/policy.js';
import type { TranscriptFormat } from './formats/transcript.js';
import type { CloudSetup, CommandLine, Marks, SizeLimit, SubagentFormat } from './traits.js';

/** A file of instructions, and who really loads it. */
export interface InstructionFile {
  /** Where the agent looks for it. It may be a link. */
  path: string;
  kind: 'entrypoint' | 'nested' | 'rule' | 'skill' | 'command' | 'subagent';
  /** The folder that it speaks for. Empty for the whole repository. */
  directory: string;
  /** The ids of the agents that load it. Empty when none does. */
  agents: readonly string[];
  /** Those of them that follow its `@path` imports. */
  importingAgents: readonly string[];
  loading: 'always' | 'by-path' | 'on-request' | 'manual' | 'never';
}

/** A file in an agent's own places that it passes over. It may still reach the file some other way. */
export interface UnloadedFile {
  agent: string;
  location: Location;
  directory: string;
  /** `no-route`: a rule whose front matter says neither when it applies, nor that it is manual. */
  reason:
    | 'shadowed'
    | 'extension'
    | 'letter-case'
    | 'misplaced'
    | 'too-deep'
    | 'front-matter'
    | 'rejected'
    | 'dead-scope'
    | 'no-route';
  /** The globs of a rule that match no file, and a file that they would match from another folder. */
  scope?: { globs: readonly string[]; example?: string };
  /** The keys that its front matter must have, and has not. */
  missingKeys?: readonly string[];
  /** Why its front matter is rejected. */
  fault?: string;
  /** The file that is read in its place. */
  shadowedBy?: string;
  /** The path at which it would load. */
  expectedPath?: string;
}

/** Something that an agent's settings say. */
export interface AgentSetting {
  agent: string;
  location: Location;
  /** The folder that holds the settings. Empty for the whole repository. */
  directory: string;
}

/** A field of a hook's JSON output that refuses an action. */
export interface Decision {
  key: string;
  /** Those that refuse. Empty when any value does. */
  values: readonly string[];
  /** The key of the object that it must stand in. */
  within?: string;
  /** Other keys that must be printed with it. */
  beside?: string | readonly string[];
}

/** An event at which a hook can refuse something, and how it says so. */
export interface GuardEvent {
  stage: 'tool' | 'prompt' | 'stop';
  /** The exit status that refuses. */
  exit: 'two' | 'from-two' | 'non-zero' | 'none';
  decisions: readonly Decision[];
}

export interface AgentHook extends AgentSetting {
  event: string;
  /** Absent for a hook that is a prompt or an HTTP call. The variable for the project's folder is spelled `.`. */
  script?: Script;
  /** What a model is asked, for a hook that is a prompt. */
  prompt?: string;
  /** The pattern that picks the tools which it runs for. */
  matcher?: { text: string; location: Location; matchesNothing: boolean };
  /** Absent when the hook cannot refuse anything: its event comes too late, or nobody waits for it. */
  guard?: GuardEvent;
  /** A permission rule that a call must fit for it to run. */
  onlyIf?: string;
  /** What it could refuse, if its agent waited for it. */
  unawaited?: GuardEvent;
  /** It runs this linter's own `hook`, which holds back no action. */
  isLinter?: boolean;
  /** It runs only while the skill or subagent that declares it does. */
  scoped?: boolean;
}

export interface PermissionRule extends AgentSetting {
  decision: 'allow' | 'ask' | 'deny';
  /** As written, such as `Bash(git push *)`. */
  text: string;
  tool: 'any' | 'shell' | 'edit' | 'read' | 'other';
  /** The commands or paths that it is limited to. Absent when it covers all. */
  pattern?: string;
  /** A regular expression on the call's arguments, as JSON, that decides in the pattern's place. */
  expression?: string;
  /** Where an agent ranks its rules, the highest wins. */
  priority?: number;
}

/** A sandbox or approval setting. `prompts` is any approval mode that still asks or refuses. */
export interface AgentMode extends AgentSetting {
  effect: 'sandbox' | 'no-sandbox' | 'prompts' | 'prompts-off';
  /** The key and its value. */
  text: string;
}

export interface McpServer extends AgentSetting {
  name: string;
  /** Its command line or URL. */
  target: string;
  /** The same, word by word. */
  words?: readonly string[];
  /** It is started in a folder that it names. */
  hasOwnFolder?: boolean;
  /** The keys whose value is a secret, written out. */
  secrets?: readonly { name: string; location: Location }[];
  /** The names of its variables, headers and other keys. */
  settings?: readonly string[];
  /** The tools that it is limited to, when the settings list them. */
  tools?: readonly string[];
}

/** The tools that a subagent or a command is given by name. */
export interface ToolList extends AgentSetting {
  tools: readonly string[];
}

/** A skill whose description is always before the model. */
export interface ListedSkill extends AgentSetting {
  name: string;
}

/** What the repository sets up for coding agents, as written. What it amounts to is in the `guards` fact. */
export interface Agents {
  instructions: readonly InstructionFile[];
  hooks: readonly AgentHook[];
  /** Hooks that an agent takes over from another's settings. They count only when it is asked about. */
  borrowedHooks: readonly AgentHook[];
  mcpServers: readonly McpServer[];
  permissions: readonly PermissionRule[];
  modes: readonly AgentMode[];
  skills: readonly ListedSkill[];
  toolLists: readonly ToolList[];
  unloaded: readonly UnloadedFile[];
  /** What an agent rejects or ignores in its settings. It is in none of the lists above. */
  flaws: readonly (Flaw & AgentSetting)[];
  /** An instruction file, split into its front matter and its text. */
  open(path: string): FrontMatter;
  /** The name that people know an agent by. */
  titleOf(agent: string): string;
}

/** A file that an agent loads for the folder that holds it. */
export interface EntrypointSource {
  /** Relative to that folder, such as `AGENTS.md`. */
  path: string;
  /** It is also looked for below the root. */
  nested?: boolean;
  /** It loads only when none of these stands in its folder or above. */
  fallbackFor?: readonly string[];
  /** It loads only when none of these stands beside it. */
  overriddenBy?: string | readonly string[];
}

/** A folder of rules, skills, commands or subagents. */
export interface FolderSource {
  path: string;
  kind: 'rule' | 'skill' | 'command' | 'subagent';
  /** How the names of the files that load end. `.md` unless given; a skill is always `NAME/SKILL.md`. */
  suffixes?: readonly string[];
  /** A suffix that people use here by mistake. */
  mistakenSuffix?: string;
  /** A file whose front matter lacks one of these keys does not load. */
  requiredKeys?: readonly string[];
  /** Why it refuses a file for its front matter, as a clause. */
  fault?(frontMatter: DataNode, files: Files): string | undefined;
  /** For a folder that agents share: whether the repository uses this one, so that what it skips there matters. */
  isMeant?(files: Files): boolean;
  /** A file with no front matter at all does not load. */
  needsFrontMatter?: boolean;
  /** The key that holds the globs of a rule which loads by path. */
  scopeKey?: string;
  /** What it ignores in the front matter of a file that it does load. */
  flaws?(frontMatter: DataNode): readonly Flaw[];
  /** A skill in a folder that only groups skills does not load. */
  isFlat?: boolean;
  /** When a rule loads; `always` unless given. Undefined means that its front matter gives no route. */
  loading?(frontMatter: DataNode): InstructionFile['loading'] | undefined;
}

/** A setting as a definition reads it, before it is given its agent and folder. */
export type Unowned<T extends AgentSetting> = MaybeFlawed<Omit<T, 'agent' | 'directory'>>;

export interface AgentSettings {
  hooks?: readonly Unowned<AgentHook>[];
  borrowedHooks?: readonly Unowned<AgentHook>[];
  mcpServers?: readonly Unowned<McpServer>[];
  permissions?: readonly Unowned<PermissionRule>[];
  modes?: readonly Unowned<AgentMode>[];
  /** Those that belong to none of the above. */
  flaws?: readonly Flaw[];
}

/** All that is known of one coding agent. */
export interface AgentDefinition {
  id: string;
  title: string;
  /** What it loads is not known, so no score can be given for it. */
  loadingUnknown?: boolean;
  /** The hidden folders in which it keeps its files. */
  ownFolders?: readonly string[];
  /** Words in the names of the checks under which it reviews a request. */
  reviewChecks?: readonly string[];
  /** A function when the agent's settings can name others. */
  entrypoints?: readonly EntrypointSource[] | ((files: Files) => readonly EntrypointSource[]);
  folders?: readonly FolderSource[];
  /** It follows `@path` imports: in all its instructions, or only in entrypoints. */
  imports?: boolean | 'entrypoints';
  /** Starts a link that is written from the root of the workspace, such as `mdc:`. */
  linkPrefix?: string;
  sizeLimit?(files: Files): SizeLimit | undefined;
  subagents?: SubagentFormat;
  /** Its commands run in a sandbox unless a setting says otherwise. */
  sandboxedByDefault?: boolean;
  /** Reads the settings that are kept in `directory`: the root, or a project's folder. */
  settings?(files: Files, directory: string): AgentSettings;
  /** Reads the hooks that a skill, command or subagent declares. */
  frontMatterHooks?(frontMatter: DataNode, directory: string): readonly Unowned<AgentHook>[];
  /** What is known of how it runs a hook's command. */
  hookRuns?: {
    needsRunBit?: boolean;
    readsOnlyStdin?: boolean;
    givesAbsolutePaths?: boolean;
    /** An exit status refuses only with a reason there. */
    needsReason?: 'standard error' | 'any output';
  };
  /** The variable that gives its hooks the project's folder. */
  rootVariable?: string;
  /** How it holds its rules and hooks against a call. */
  policy?: Policy;
  /** How `init` writes guards and pointers for it. Only forms that the real agent was seen to obey belong here. */
  writer?: Writer;
  /** The first guard to commit for it, as a sentence. */
  guardAdvice?: string;
  cloudSetup?(files: Files): CloudSetup;
  commandLine?: CommandLine;
  marks?: Marks;
  transcript?: TranscriptFormat;
}

import type { Plugin } from '../engine/plugin.js';
import type { AnyRule } from '../engine/rule.js';
import type { ExperienceConfig } from '../model/experience.js';
import type { MxConfig } from '../model/mx.js';
import type { ProfileSetting } from '../model/profile.js';
import type { CapabilityId, FamilyId, Level, Severity } from '../model/taxonomy.js';

/** The numbers are ESLint's: 0 is off, 1 warn and 2 error. */
export type SeveritySetting = Severity | 'off' | 0 | 1 | 2;

export type RuleSetting = SeveritySetting | readonly [SeveritySetting, object?];

export interface Thresholds {
  minScore?: number;
  minLevel?: number;
  maxWarnings?: number;
  /** The least score of each ladder level. */
  ladder?: Readonly<Partial<Record<Exclude<Level, 1>, number>>>;
}

/** A configuration file, or a preset. `schema/config.schema.json` describes it. */
export interface Config {
  /** Presets, presets of packs, files or packages, applied in order on top of `recommended`. */
  extends?: string | readonly string[];
  /** Rule packs: packages, files, or the packs themselves. */
  plugins?: readonly (string | PackDefinition)[];
  rules?: Readonly<Record<string, RuleSetting>>;
  /** Patterns as in `.gitignore`. What they match has no findings, and earns nothing. */
  ignore?: readonly string[];
  /** By submetric or capability id. */
  weights?: Readonly<Record<string, number>>;
  thresholds?: Thresholds;
  /** Turns a blocker off, or changes its cap. */
  blockers?: Readonly<Record<string, 'off' | Level>>;
  /** Submetrics to leave out of the score, each with its reason. */
  notApplicable?: Readonly<Record<string, string | { reason: string }>>;
  /** The agents to score. The list replaces the bundled one. */
  agents?: readonly ProfileSetting[];
  /** False gives findings only. */
  scoring?: boolean;
  records?: {
    /** Older records earn nothing. */
    maxAgeDays?: number;
    /** The commands for `--run`, in place of those that it would choose. */
    run?: readonly string[];
    /** The time limit of each of them. */
    timeoutSeconds?: number;
  };
  /** The baseline file, from the root of the repository. */
  baseline?: string;
  /** The constants of the Agent Experience score. */
  ax?: ExperienceConfig;
  /** The sources and the vocabulary of the Model Experience metrics and the frontier. */
  mx?: MxConfig;
}

export const defineConfig = (config: Config): Config => config;

/** A rule that is written as data. It has one of `file`, `section` and `runsBeforeMerge`. */
export interface DeclaredRule {
  /** A file that matches this glob must exist, and hold something. */
  file?: string;
  /** The document must have a section with this heading, and something in it. */
  section?: { document: string; heading: string };
  /** CI must run this tool, or any tool with this effect, on proposed changes, and be able to fail on it. */
  runsBeforeMerge?: string;
  severity?: Severity | 'off';
  message?: string;
  cost?: string;
  repair?: string;
  capability?: CapabilityId;
  family?: FamilyId;
}

/** One configuration in the order of application, with where it came from. */
export interface Layer {
  config: Config;
  /** The file or the preset, for error messages. */
  origin: string;
  /** Whether it ships with the product, so that it is no override. */
  builtIn?: boolean;
  /** The folder in the repository that its `ignore` patterns start from. */
  directory?: string;
}

export interface Pack extends Plugin {
  presets?: Readonly<Record<string, Config>>;
}

/** A pack as its author writes it: a rule may be declared as data. */
export interface PackDefinition extends Omit<Pack, 'rules'> {
  rules?: Readonly<Record<string, AnyRule | DeclaredRule>>;
}

export const definePlugin = <Given extends PackDefinition>(pack: Given): Given => pack;

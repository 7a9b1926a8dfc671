// What the built-in rules use beyond the public API. It is published as `fluency-lint/unstable`, with no promise.

export * from './api/index.js';
export { ANY_REFUSAL } from './catalog/agents/formats/hooks.js';
export { AGENTS_MD } from './catalog/agents/formats/settings.js';
export { FORCED_PUSHES, filledTemplateOf, isPrivateFile, spellingsOfScript } from './catalog/agents/hazards.js';
export { exposureOf, usualToolCountOf } from './catalog/agents/mcp-servers.js';
export { HOOK_PLUMBING, isRiskyTool, namesRisk, namesSecret, RISKY_CALLS } from './catalog/agents/risky-words.js';
export { followsSchedule, HOOK_SIGNS, JOB_SIGNS } from './catalog/agents/surroundings.js';
export type { SizeLimit } from './catalog/agents/traits.js';
export type { AgentHook, GuardEvent, InstructionFile, PermissionRule, UnloadedFile } from './catalog/agents/types.js';
export {
  createBudget,
  declaredCall,
  directoryFrom,
  environmentAt,
  firstOf,
  flagsOf,
  inheritGates,
  keptOutside,
  linkAt,
  maskAt,
  routeOf,
  scriptsOf,
  stringNodesOf,
  variablesOf,
  wholeTextOf,
  yamlFilesIn,
} from './catalog/ci/jobs.js';
export { conditionMeans, isSetByCi, presenceVariablesOf, systemOf } from './catalog/ci/questions.js';
export {
  commonSituations,
  matchesBranch,
  passesBranchFilter,
  type Situation,
  triggersOf,
} from './catalog/ci/situations.js';
export { stepAt } from './catalog/ci/step-at.js';
export type {
  CiJob,
  CiJobDraft,
  CiStep,
  CiStepDraft,
  CiSystem,
  PathRoute,
  Trigger,
  UnreadPart,
  UnreadPartDraft,
} from './catalog/ci/types.js';
export {
  COMPOSE_DEMAND,
  type ComposeService,
  composeServices,
  findsNoComposeFile,
  isComposeFile,
  isDefaultComposeFile,
  usesComposeFile,
} from './catalog/containers/compose.js';
export { ENVIRONMENT_DEFINITIONS } from './catalog/containers/definitions.js';
export { belongsToDevContainer, type DevContainer } from './catalog/containers/dev-container.js';
export {
  DEFAULT_DOCKERFILE,
  hasBuildStage,
  isDockerfile,
  OTHER_DEFAULT_DOCKERFILE,
  readDockerfile,
} from './catalog/containers/dockerfile.js';
export { homeOf } from './catalog/containers/home.js';
export { type RequestedVersion, versionsInDockerfile, versionsInSettings } from './catalog/containers/images.js';
export { isFiller } from './catalog/conventions/boilerplate.js';
export { CLEAN_ANYWHERE, isWholeCommand, namesFolder, shortFormOf } from './catalog/conventions/commands.js';
export {
  COMMON_ENTRYPOINT,
  DIAGRAM_LANGUAGES,
  isFormality,
  isPayloadFolder,
  isPlanningPath,
  SKILL_FILE,
} from './catalog/conventions/documents.js';
export {
  endsInHostedRepository,
  isAuthoredName,
  isBinScript,
  isBuildWrapper,
  isDistinctive,
  isDocumentName,
  isGlob,
  isKeptAtRunTime,
  isOutput,
  isPersonalFile,
  isProductName,
  isProductPair,
  isProgramName,
  isSkillFolder,
  isSourceRoot,
  isTemplate,
  isToolState,
  kindredExtensions,
  segmentsOf,
  soundsInvented,
  soundsLikeLockfile,
} from './catalog/conventions/paths.js';
export { GO, isCommonplace, isTellingName, languageNamed, modulePathsOf } from './catalog/conventions/source.js';
export { ecosystemsOf } from './catalog/ecosystems/lookup.js';
export { isUnreadManifest } from './catalog/ecosystems/others.js';
export { ownVersionOf, packageKey, requirementsOf } from './catalog/ecosystems/requirements.js';
export { captures, commonReads, readsMatching } from './catalog/ecosystems/support.js';
export type { Ecosystem, Project, VariableRead } from './catalog/ecosystems/types.js';
export type { GitHook, HookManager } from './catalog/git-hooks/types.js';
export { isCheckOf } from './catalog/hosts/check-names.js';
export type { Host } from './catalog/hosts/types.js';
export { SHELL_SCRIPT_NAME } from './catalog/interpreters/shell-programs.js';
export type { Interpreter } from './catalog/interpreters/types.js';
export { CLAIM_WORDING } from './catalog/languages/english/claim-cues.js';
export {
  LIMITS_TO_SOME_TESTS,
  NAMES_OUTSIDE_SERVICE,
  NAMES_RENEWAL,
  NAMES_TEST_DATA,
  SAYS_RENEWAL,
  TESTS_NEED,
  WARNS_OFF,
} from './catalog/languages/english/environment.js';
export { HOOK_WORDING, LOOP_WORDING, PROMPT_WORDING, PURPOSE_WORDING } from './catalog/languages/english/prompts.js';
export { lexiconOf } from './catalog/languages/lexicon.js';
export { SENTENCE_END, splitSentences, wordCount } from './catalog/languages/sentences.js';
export type { Concept, Lexicon } from './catalog/languages/types.js';
export {
  canShipWith,
  dataStoreHostIn,
  exchangesToken,
  isRegistrySecret,
  signsInToRegistry,
  signsWithToken,
  supportsTrustedPublishing,
} from './catalog/releases/credentials.js';
export {
  LOOKS_UP_VERSION,
  REPACKAGING_WORDS,
  SHIPPING_MEANS,
  TESTS_VERSION,
  VERSION_FILE,
} from './catalog/releases/signs.js';
export {
  actsOnCluster,
  addsToRelease,
  asksFirst,
  asksForSnapshot,
  copiesToServer,
  fillsBucket,
  handlesImages,
  imagesOf,
  namesProduction,
  opensProductionData,
  opensReleaseRequest,
  postsOnReleasePage,
  type ReleaseAction,
  reachesServer,
  releaseActionOf,
  replacesContainer,
  shipsDocumentation,
  shipsOnlyNewVersions,
  startsContainers,
  staysLocal,
  tagsBaseAsLatest,
} from './catalog/releases/tools.js';
export { defineRunner, folderAt, type RunnerShape, scriptAt } from './catalog/runners/define.js';
export { generatedFilesOf } from './catalog/runners/look-up.js';
export {
  cached,
  callAt,
  combine,
  fileAbove,
  forwardTo,
  ownFiles,
  undefinedTask,
  unseen,
} from './catalog/runners/support.js';
export type { LooseEnd, Mask, Resolution, Script, Step, Task, ToolRun } from './catalog/runners/types.js';
export {
  SERVICE_LIFECYCLES,
  SERVICE_PROVISIONERS,
  TEST_SUPPORT_NAME,
  USES_MOCKS,
} from './catalog/services/in-tests.js';
export { LOCAL_SERVER, SERVICES, serviceBehind, serviceNamedIn } from './catalog/services/table.js';
export { canDeclareNeeds, OVERRIDING_SETTINGS } from './catalog/setup/files.js';
export { inputFilesOf, MAKES_FILES } from './catalog/setup/inputs.js';
export {
  CLEAN_TARGET,
  CONFIGURERS,
  DELETING_LINE,
  isShellText,
  REMOTE_CLIENTS,
  REMOVERS,
  SETUP_SCRIPT_ENDING,
  SITE_BUILDERS,
} from './catalog/setup/programs.js';
export { isInertCall, namesOutput, removedBy, removesIgnoredFiles } from './catalog/setup/removals.js';
export {
  asksForInput,
  DOCTOR_SUBJECTS,
  MAIN_FUNCTION,
  offersWayRound,
  PRINTS_USAGE,
  printsMessage,
  probesPrerequisite,
  REPORTED_ACTION,
  shellTextOfTask,
} from './catalog/setup/scripts.js';
export { PLATFORM_VARIABLE, REPORTING_VARIABLE, SYSTEM_VARIABLE } from './catalog/setup/variables.js';
export { layerNamedBy, wordsInName } from './catalog/tests/layers.js';
export { isTestFolder } from './catalog/tests/places.js';
export {
  ACCEPTS_RECEIVED,
  FOLDERS_ARE_NAMESPACES,
  HOLDS_NO_DATA,
  INLINE_SNAPSHOT,
  INLINE_SNAPSHOT_LIBRARIES,
  LINTER_BASELINE,
  LOGGER_SETTINGS,
  NO_DATA_FOLDER,
  RECORDING_TASK,
  RENEWING_SWITCH,
  RENEWING_VARIABLE,
  SEED_CLASS,
  SETTINGS_AMONG_DATA,
  SNAPSHOT_FILE,
} from './catalog/tests/test-data.js';
export { hasFlag } from './catalog/tools/arguments.js';
export { isBuildOutput, mayBeLeftover } from './catalog/tools/build-output.js';
export { HOOK_SETTINGS, LINT_BUNDLES, LINT_SERVICES } from './catalog/tools/bundles.js';
export { forgivingFlagOf } from './catalog/tools/conventions.js';
export { GENERATED_HEADER, GENERATED_PATHS } from './catalog/tools/generated.js';
export {
  APPLIED_AT_START,
  APPLIED_BY_TESTS,
  APPLIES_MIGRATIONS,
  CHANGES_SCHEMA,
  MIGRATES_IN_CODE,
  MIGRATION_FILE,
  MIGRATION_FOLDER,
  RESETS_MACHINE,
  STARTS_APPLICATION,
  STARTS_DATABASES,
  TEST_DATABASE,
} from './catalog/tools/migrations.js';
export { list } from './catalog/tools/rows.js';
export { GENERATING_WORDS } from './catalog/tools/script-names.js';
export type { Selection } from './catalog/tools/selections.js';
export { activeLines } from './catalog/tools/settings.js';
export {
  RIVAL_TOOLS,
  RUNS_PACKAGE,
  STYLE_SOURCES,
  type StyleSetting,
  type StyleSource,
} from './catalog/tools/styles.js';
export { namesOfTool, settingsFilesOf, settingsSectionsOf, toolboxOf } from './catalog/tools/toolbox.js';
export {
  BUILDS_BY_STEPS,
  DISCARDS,
  FEEDS_REVIEW,
  FORMATTER_WORDS,
  INSTALLS,
  NAMES_WITHOUT_RUNNING,
  WITH_DOC_TESTS,
} from './catalog/tools/traits.js';
export { type Effect, RULE_CHECKS, SECURITY_CHECKS, type SuppressionStyle, type Tool } from './catalog/tools/types.js';
export { UTILITIES } from './catalog/utilities.js';
export { RUNTIME_INSTALLERS } from './catalog/version-managers/table.js';
export type { Wrapper } from './catalog/wrappers/types.js';
export { bestFirst, cachedIn, compareText, memoize, memoizeWeakly, once } from './collections.js';
export { defineRule, type Rule, type RuleContext } from './engine/rule.js';
export type { AcceptanceItem } from './facts/acceptance/types.js';
export { settingsIn } from './facts/agents/fact.js';
export { defineAnalysis, WHOLE } from './facts/analysis.js';
export type { AgentCall, AgentJob, Playbook } from './facts/automation/types.js';
export { CHECKING_TASKS, isAside, isEveryday, placeKey, stepOf } from './facts/checks/context.js';
export { isGit } from './facts/checks/drift.js';
export type { CheckItem, ConfiguredTool, RuleCheck } from './facts/checks/types.js';
export type { Command, CommandRun, Commands } from './facts/commands/types.js';
export {
  type Area,
  areaOf,
  composeFiles,
  devContainers,
  filesNamed,
  serves,
  serving,
} from './facts/environment/area.js';
export { lockfileOf } from './facts/environment/lockfiles.js';
export { knownRuntimes, toolLists } from './facts/environment/runtimes.js';
export { isVariablesFile } from './facts/environment/templates.js';
export type { RuntimeVersion } from './facts/environment/types.js';
export { citeHookLine } from './facts/guards/agent-hooks.js';
export { findDecision } from './facts/guards/decisions.js';
export { type HookLine, hookLinesWhere, textAround } from './facts/guards/source.js';
export type { Guard, OpenedHook } from './facts/guards/types.js';
export { measureText, unscopedRulesOf } from './facts/guidance/always-loaded.js';
export { borrowedLinesOf, isThirdParty, skillOf } from './facts/guidance/borrowed.js';
export { isForOneTask } from './facts/guidance/discovery.js';
export { isExternal, pathOfLink, textBeforeSpan } from './facts/guidance/mentions.js';
export type { DocumentKind, Guidance, GuidanceDocument, SpelledCommand, TreeEntry } from './facts/guidance/types.js';
export type { NameRemoval } from './facts/history/change.js';
export type { Removal } from './facts/history/types.js';
export { citeLatest, citeRecord, describeDecision, durationOf, isAfter } from './facts/records/cite.js';
export { lostAnchorOf } from './facts/references/anchors.js';
export { homesOf } from './facts/references/bases.js';
export type { Locator, Match } from './facts/references/locator.js';
export { looksLikePath } from './facts/references/lookup.js';
export type { CommandMention, PathMention } from './facts/references/types.js';
export { coverageOf } from './facts/scope/coverage.js';
export type { TestFile } from './facts/tests/types.js';
export type { Facts, Lens } from './facts/types.js';
export { isStatic } from './facts/validation/runs.js';
export { isOffered } from './facts/validation/speed.js';
export { ecosystemOfRunner, findTestsBehind } from './facts/validation/tests-behind.js';
export type { ValidationRun } from './facts/validation/types.js';
export type { ChainLink } from './model/evidence.js';
export type { Danger, Limit } from './model/guards.js';
export type {
  CheckRunRecord,
  ColdStartRecord,
  DeploymentRecord,
  ObservedRecord,
  PullRequestRecord,
  TestReportRecord,
} from './model/observations.js';
export type { LoadedText } from './model/profile.js';
export type { Rejection } from './model/rule.js';
export type { Layer } from './model/taxonomy.js';
export type { Place, Search } from './model/unknown.js';
export { ancestry, baseName, childPath, directoryOf, extensionOf, joinPath, overlaps, relativePath } from './paths.js';
export { maskSecrets } from './secrets/mask.js';
export { interpolate, type Lookup, mayHold, placeholder } from './syntax/ci-expression.js';
export { SOME_TEXT } from './syntax/ci-values.js';
export { withoutComments } from './syntax/comments.js';
export { DataNode } from './syntax/data/data-node.js';
export type { Files } from './syntax/files.js';
export type { Block } from './syntax/markup/types.js';
export { isCompoundName, offsetsOf } from './syntax/names.js';
export { watcherOf } from './syntax/path-filters.js';
export { parseArguments, parseLeading } from './syntax/shell/arguments.js';
export { guardedExits, type ShellTest } from './syntax/shell/guarded-exits.js';
export { onlyPrintsText } from './syntax/shell/idle-text.js';
export { runOrder, type Turn } from './syntax/shell/run-order.js';
export { quoteWords } from './syntax/shell/source.js';
export { compareShared, mayAllow, parsePin } from './syntax/versions.js';
export { compoundsIn, hasWord, wordsIn } from './syntax/words.js';
export { lineFinder, lineMatching, withCommas, wordSet, wordsOf } from './text.js';

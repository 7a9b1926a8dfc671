// The members of the facts that rules can read. It must compile, unchanged, against every later version.
import type { Facts } from 'fluency-lint';

type Words<Text> = Text extends `${infer First} ${infer Rest}` ? First | Words<Rest> : Text;
/** `T`, which must have every one of the named members. */
type Has<T, _Name extends keyof T> = T;

export type AllFacts = Has<
  Facts,
  Words<'files observations projects agents guidance references routes graph commands ci gitHooks tests validation checks environment guards automation acceptance owners impact release records mx history malformedFiles'>
>;
export type Files = Has<
  AllFacts['files'],
  Words<'text peek json yaml toml xml diagnose all own submodules isFile isDirectory exists isExecutable isSymlink resolve children under named hasName findIgnoringCase roleOf inRole isOwn isIgnored isOutOfSight'>
>;
export type Observations = Has<AllFacts['observations'], Words<'records notes maxAgeDays'>>;
export type Projects = Has<AllFacts['projects'], Words<'all main sourceFiles owning members'>>;
export type Agents = Has<
  AllFacts['agents'],
  Words<'instructions hooks mcpServers permissions modes skills toolLists unloaded titleOf'>
>;
export type Guidance = Has<AllFacts['guidance'], Words<'documents entrypoints commands trees parse'>>;
export type References = Has<AllFacts['references'], Words<'agentFiles in successorOf'>>;
export type Routes = Has<
  AllFacts['routes'],
  Words<'entrypoints cutOffs boundaries map generatedNotes dependencyMaps concreteRisks genericAdvice riskPaths changeRoutes ties escalations checks areaChecks routedChecks'>
>;
export type CommandGraph = Has<AllFacts['graph'], Words<'tasks follow'>>;
export type Commands = Has<AllFacts['commands'], Words<'all runs'>>;
export type Ci = Has<AllFacts['ci'], Words<'jobs systems elsewhere'>>;
export type GitHook = Has<AllFacts['gitHooks'][number], Words<'event manager location refusesBase step'>>;
export type Tests = Has<AllFacts['tests'], Words<'inspected under inspect'>>;
export type Validation = Has<AllFacts['validation'], Words<'runs layers quick focused repairs emptyChecks unrunTests'>>;
export type Checks = Has<
  AllFacts['checks'],
  Words<'all unopened partlyElsewhere configured writtenRules masked repairs repairHints suppressions artifacts'>
>;
export type Environment = Has<
  AllFacts['environment'],
  Words<'runtimes stacks otherManifest templates definitions undeclared surface state conflicts missingTargets'>
>;
export type Guards = Has<AllFacts['guards'], Words<'all hookFaults promptsOff allowAll'>>;
export type Automation = Has<AllFacts['automation'], Words<'workflows'>>;
export type Acceptance = Has<
  AllFacts['acceptance'],
  Words<'branchRules mergeQueues requirements flows baseChecks agentChannels reviewSettings requestHistory'>
>;
export type Owners = Has<AllFacts['owners'], Words<'file rulesFor ownsAnything ownersOf'>>;
export type Impact = Has<
  AllFacts['impact'],
  Words<'sources rank neighboursOf testsNear usualCheckFor mergeCheckFor isTestable isTest risksOf'>
>;
export type Release = Has<AllFacts['release'], Words<'paths main exposures sharedCredentials'>>;
export type Records = Has<
  AllFacts['records'],
  Words<'guidanceUpdates quickStarts passes failures layerRuns layerGrowth timings cacheHits hostChecks required coverage ruleUpdates repairsFedBack guardDecisions auditTrails repairLoops directCommits approvals denials recoveries'>
>;
export type History = Has<AllFacts['history'], Words<'limit host renamedTo onceExisted'>>;
export type Diagnostic = Has<AllFacts['malformedFiles'][number], Words<'kind path line message'>>;
export type DataNode = Has<
  ReturnType<Files['json']>,
  Words<'path value exists location textLocation get string items strings keys entries'>
>;
export type XmlElement = Has<NonNullable<ReturnType<Files['xml']>>, Words<'name line attributes text children'>>;
export type Project = Has<
  Projects['all'][number],
  Words<'directory ecosystem name location tool side dependencies commands'>
>;
export type InstructionFile = Has<
  Agents['instructions'][number],
  Words<'path kind directory agents importingAgents loading'>
>;
export type AgentHook = Has<
  Agents['hooks'][number],
  Words<'event script prompt matcher guard scoped agent location directory'>
>;
export type McpServer = Has<Agents['mcpServers'][number], Words<'name target tools agent location directory'>>;
export type PermissionRule = Has<
  Agents['permissions'][number],
  Words<'decision text tool pattern agent location directory'>
>;
export type AgentMode = Has<Agents['modes'][number], Words<'effect text agent location directory'>>;
export type ListedSkill = Has<Agents['skills'][number], Words<'name agent location directory'>>;
export type ToolList = Has<Agents['toolLists'][number], Words<'tools agent location directory'>>;
export type UnloadedFile = Has<
  Agents['unloaded'][number],
  Words<'agent location directory reason shadowedBy expectedPath'>
>;
export type GuidanceDocument = Has<
  Guidance['documents'][number],
  Words<'kind agents directory isPointer path lineCount frontMatter blocks'>
>;
export type Entrypoint = Has<Guidance['entrypoints'][number], Words<'path agents documents'>>;
export type SpelledCommand = Has<Guidance['commands'][number], Words<'text location directory comment block document'>>;
export type TreeEntry = Has<Guidance['trees'][number], Words<'name path description location parent block'>>;
export type ParsedDocument = Has<
  NonNullable<ReturnType<Guidance['parse']>>,
  Words<'path lineCount frontMatter blocks'>
>;
export type Reference = Has<ReturnType<References['in']>[number], Words<'kind text location status target missing'>>;
export type Successor = Has<NonNullable<ReturnType<References['successorOf']>>, Words<'reason path edit'>>;
export type RoutedEntrypoint = Has<
  Routes['entrypoints'][number],
  Words<'path location files lineCount deadReferences missingCommand commands parts routes hasLoop'>
>;
export type CutOff = Has<Routes['cutOffs'][number], Words<'agent location files size limit unit'>>;
export type Boundaries = Has<Routes['boundaries'], Words<'always askFirst never understood'>>;
export type RepositoryMap = Has<Routes['map'], Words<'entries coverage uncovered'>>;
export type Passage = Has<Routes['generatedNotes'][number], Words<'text location'>>;
export type RiskPath = Has<Routes['riskPaths'][number], Words<'generated guard path text location'>>;
export type Tie = Has<Routes['ties'][number], Words<'paths commands'>>;
export type Command = Has<
  Routes['checks'][number],
  Words<'origin text location directory task job agents local preMerge side resolves runs looseEnds scripts tasks'>
>;
export type RoutedCheck = Has<
  Routes['routedChecks'][number],
  Words<'job location patterns narrow watchesSource watches'>
>;
export type Task = Has<CommandGraph['tasks'][number], Words<'runner name command directory location description'>>;
export type Resolution = Has<ReturnType<CommandGraph['follow']>, Words<'runs looseEnds scripts tasks'>>;
export type CommandRun = Has<
  ReturnType<Commands['runs']>[number],
  Words<'command local preMerge tool location chain grade canFail mask conditional script argv env directory effects layer focused advisory'>
>;
export type CiJob = Has<
  Ci['jobs'][number],
  Words<'system name location triggers preMerge mask route steps condition needs environment approval oidc secrets services timeoutMinutes artifacts external'>
>;
export type Location = Has<GitHook['location'], Words<'path line'>>;
export type TestFile = Has<Tests['inspected'][number], Words<'location layer ecosystem isData'>>;
export type ValidationRun = Has<
  Validation['runs'][number],
  Words<'layer tests separate conditional location mask script directory grade preMerge command local tool chain canFail argv env effects focused advisory'>
>;
export type LayerSummary = Has<Validation['layers'][number], Words<'layer run described'>>;
export type EmptyCheck = Has<Validation['emptyChecks'][number], Words<'command name runner'>>;
export type RuleCheck = Has<
  Checks['all'][number],
  Words<'effects specific security command stage blocks source title location chain'>
>;
export type CheckItem = Has<Checks['unopened'][number], Words<'title location chain'>>;
export type ConfiguredTool = Has<ReturnType<Checks['configured']>[number], Words<'command servesEditors isUnused'>>;
export type MaskedCheck = Has<
  ReturnType<Checks['masked']>[number],
  Words<'security task reason gatesElsewhere reportsOnly'>
>;
export type Suppressions = Has<ReturnType<Checks['suppressions']>[number], Words<'marker places blanket audit remedy'>>;
export type Artifacts = Has<ReturnType<Checks['artifacts']>[number], Words<'kind paths gates mayBeTested'>>;
export type RuntimeVersion = Has<
  Environment['runtimes'][number],
  Words<'runtime ecosystem version kind directory location'>
>;
export type Stack = Has<Environment['stacks'][number], Words<'project runtime pinned advice'>>;
export type Sighting = Has<NonNullable<Environment['otherManifest']>, Words<'location summary chain'>>;
export type EnvironmentTemplate = Has<Environment['templates'][number], Words<'location variables'>>;
export type UndeclaredNeed = Has<Environment['undeclared'][number], Words<'kind name location'>>;
export type CommandSurface = Has<
  Environment['surface'],
  Words<'operations complete help prerequisiteCheck diagnosis prompts silentExits'>
>;
export type TestState = Has<Environment['state'], Words<'fixtures regeneration sharedService service provisioning'>>;
export type ToolchainConflict = Has<Environment['conflicts'][number], Words<'kind subject sides'>>;
export type MissingTarget = Has<Environment['missingTargets'][number], Words<'kind name location chain'>>;
export type Guard = Has<Guards['all'][number], Words<'kind agent directory summary location chain grade'>>;
export type HookFault = Has<Guards['hookFaults'][number], Words<'kind hook text location chain grade'>>;
export type AgentWorkflow = Has<
  Automation['workflows'][number],
  Words<'kind name agents directory changesCode loop capped anyTool verification hasOwner location chain grade'>
>;
export type BranchRule = Has<
  Acceptance['branchRules'][number],
  Words<'requiresChecks requiresApproval requiresOwners title location'>
>;
export type AcceptanceItem = Has<Acceptance['mergeQueues'][number], Words<'title location'>>;
export type AgentChannel = Has<Acceptance['agentChannels'][number], Words<'agents'>>;
export type RequestHistory = Has<
  NonNullable<ReturnType<Acceptance['requestHistory']>>,
  Words<'commits requests truncated'>
>;
export type OwnerRule = Has<ReturnType<Owners['rulesFor']>[number], Words<'pattern owners location section optional'>>;
export type Ranking = Has<ReturnType<Impact['rank']>, Words<'files concepts unmatched unresolvedShare'>>;
export type Neighbours = Has<ReturnType<Impact['neighboursOf']>, Words<'imports importers coChanged estimated'>>;
export type NearbyTest = Has<ReturnType<Impact['testsNear']>[number], Words<'tie'>>;
export type ToolRun = Has<
  NonNullable<ReturnType<Impact['usualCheckFor']>>,
  Words<'tool location chain grade canFail mask conditional script argv env directory effects layer focused advisory'>
>;
export type ReleasePath = Has<
  Release['paths'][number],
  Words<'action name tool ships job onEveryPush onProposals contained gates directory location chain'>
>;
export type Exposure = Has<Release['exposures'][number], Words<'name summary directory location chain'>>;
export type SharedCredential = Has<Release['sharedCredentials'][number], Words<'name user location release'>>;
export type Evidence = Has<
  ReturnType<Records['guidanceUpdates']>[number],
  Words<'grade source path line summary chain'>
>;
export type Failure = Has<ReturnType<Records['failures']>[number], Words<'name ofTests evidence'>>;
export type Timing = Has<ReturnType<Records['timings']>[number], Words<'name seconds finished quick evidence'>>;
export type HostRequirements = Has<Records['required'], Words<'checks approval pullRequest mergeQueue answer'>>;
export type Script = Has<
  NonNullable<AgentHook['script']>,
  Words<'text location directory env errexit pipefail mask args conditional'>
>;
export type GuardEvent = Has<NonNullable<AgentHook['guard']>, Words<'stage exit decisions'>>;
export type Block = Has<
  GuidanceDocument['blocks'][number],
  Words<'kind line text spans section depth ordered cells header language'>
>;
export type PathPassage = Has<RoutedEntrypoint['routes'][number], Words<'path'>>;
export type MapEntry = Has<RepositoryMap['entries'][number], Words<'described'>>;
export type LooseEnd = Has<Command['looseEnds'][number], Words<'kind name runner location chain'>>;
export type ChainLink = Has<CommandRun['chain'][number], Words<'text'>>;
export type Mask = Has<NonNullable<CommandRun['mask']>, Words<'reason location'>>;
export type PathRoute = Has<NonNullable<CiJob['route']>, Words<'paths ignored location'>>;
export type CiStep = Has<CiJob['steps'][number], Words<'name run via triggers condition route'>>;
export type Operation = Has<CommandSurface['operations'][number], Words<'purpose text location chain surface'>>;
export type ScriptLine = Has<CommandSurface['prompts'][number], Words<'command text location'>>;
export type RankedFile = Has<Ranking['files'][number], Words<'path score'>>;
export type ReleaseGate = Has<ReleasePath['gates'][number], Words<'kind strong summary location'>>;
export type Decision = Has<GuardEvent['decisions'][number], Words<'key values within'>>;
export type Span = Has<Block['spans'][number], Words<'kind target label line'>>;

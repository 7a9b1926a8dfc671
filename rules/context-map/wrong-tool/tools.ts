import {
  baseName,
  cite,
  defineAnalysis,
  type Facts,
  memoize,
  namesOfTool,
  offsetsOf,
  packageKey,
  RIVAL_TOOLS,
  soundsLikeLockfile,
  toolboxOf,
  WHOLE,
} from '../../../core/unstable.js';
import {
  citeRemoval,
  isDisowned,
  isExample,
  missesRemoval,
  nameOfChange,
  speaksOfProject,
} from '../shared/claims/passages.js';
import { agentDocuments } from '../shared/claims/report.js';
import { UNKNOWN, type Verdict } from '../shared/claims/types.js';
import { type ToolClaim, toolsIn } from './named.js';

export const toolClaimsOf = defineAnalysis('tool-claims', (facts) =>
  memoize((document: ToolClaim['document']) => toolsIn(document, facts)),
);

/** What guidance names as a tool or a package, and no project asks for. */
const absentKeysOf = defineAnalysis('absent-tools', (facts) => {
  const claims = agentDocuments(facts).flatMap(toolClaimsOf(facts));
  const keys = new Set(claims.map(({ key }) => key));
  for (const { dependencies } of facts.projects.all) for (const name of dependencies) keys.delete(packageKey(name));
  return keys;
});

export async function prepareTools(facts: Facts): Promise<void> {
  const whole = facts.through(WHOLE);
  if (absentKeysOf(whole).size > 0) await whole.past.prefetchAhead(whole.past.manifests());
}

const survey = defineAnalysis('dropped-tools', (facts) => {
  const { files, past, knowledge } = facts;
  const keys = absentKeysOf(facts);
  const dropped = keys.size > 0 ? past.droppedPackages((name) => keys.has(packageKey(name))) : [];
  const tools = new Set([...RIVAL_TOOLS.keys(), ...toolboxOf(knowledge.tools).tools.flatMap(namesOfTool)]);

  /** A tool leaves traces in comments and ignore files long after it went, so only running or setting it up counts. */
  function isToolInUse(name: string): boolean {
    const isSetUp = facts.checks.configured().some(({ names }) => names.includes(name));
    const runs = facts.commands.all.filter(({ origin }) => origin !== 'guidance').flatMap((command) => command.runs);
    return isSetUp || runs.some(({ argv }) => argv.some((word) => baseName(word).split('@', 1)[0] === name));
  }

  /** A package may still come through another one, or be installed by a script. */
  function isNamedInFiles(name: string): boolean {
    const paths = past.workingFiles.filter((path) => files.isOwn(path) && !soundsLikeLockfile(path));
    const spellings = [name, name.replaceAll('-', '_')];
    const holds = (text = '') => spellings.some((spelling) => offsetsOf(spelling, text).length > 0);
    return paths.some((path) => baseName(path).includes(name) || holds(files.peek(path)?.toLowerCase()));
  }

  return {
    isAbsent: (key: string) => keys.has(key),
    isTool: (name: string) => tools.has(name),
    dropped: new Map(dropped.map((found) => [packageKey(found.name), found])),
    removalOf: memoize(past.removalOf),
    isInUse: memoize((name: string) => (tools.has(name) ? isToolInUse(name) : isNamedInFiles(name.toLowerCase()))),
  };
});

export function resolveTool(claim: ToolClaim, facts: Facts): Verdict<'dropped' | 'replaced'> {
  const whole = facts.through(WHOLE);
  const { dropped, isAbsent, isTool, isInUse, removalOf } = survey(whole);
  const found = dropped.get(claim.key);
  if (!found) return isAbsent(claim.key) && claim.form === 'run' ? resolveRival(claim, whole) : UNKNOWN;
  const { name, manifest } = found;
  // One plain word, such as "request" or "Black", may mean anything.
  const isTelling = isTool(name) || /[-_/]/.test(name) || claim.form === 'run' || claim.block.kind === 'table-row';
  const isSpelledSo = claim.form === 'prose' || claim.text === name;
  if (!isTelling || !isSpelledSo || isDisowned(claim) || isInUse(name)) return UNKNOWN;
  const removal = removalOf(found);
  if (!removal) return UNKNOWN;
  const isOwnWord = speaksOfProject(claim.document) || claim.form === 'run';
  const isProved = isOwnWord && !isExample(claim) && missesRemoval(removal, claim, facts);
  return {
    answer: isProved ? 'false' : 'suspected',
    subject: name,
    messageId: 'dropped',
    data: { name, file: manifest, change: nameOfChange(removal) },
    proof: [citeRemoval(removal, name)],
  };
}

/** The text runs a tool that the project does not have, while it sets up another for the same job. */
function resolveRival(claim: ToolClaim, facts: Facts): Verdict<'replaced'> {
  const name = claim.text;
  const rivals = RIVAL_TOOLS.get(name)?.map((rival) => baseName(rival)) ?? [];
  if (rivals.length === 0) return UNKNOWN;
  const rival = facts.checks.configured().find(({ names }) => names.some((other) => rivals.includes(other)));
  if (!rival || !speaksOfProject(claim.document) || isDisowned(claim) || survey(facts).isInUse(name)) return UNKNOWN;
  return {
    answer: isExample(claim) ? 'suspected' : 'false',
    subject: name,
    messageId: 'replaced',
    data: { name, command: rival.command, file: rival.location.path },
    proof: [
      cite(rival, `It sets up \`${rival.command}\`. No manifest, settings file, task or CI job has \`${name}\`.`),
    ],
  };
}

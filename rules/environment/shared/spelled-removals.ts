import {
  type Area,
  type Command,
  isBuildOutput,
  isForOneTask,
  joinPath,
  lexiconOf,
  removedBy,
  removesIgnoredFiles,
  type SpelledCommand,
  splitSentences,
  type ToolRun,
} from '../../../core/unstable.js';

function removesOutput(run: ToolRun, { files }: Area): boolean {
  const isOutput = (target: string) => isBuildOutput(target) && files.isIgnored(joinPath(run.directory, target) ?? '');
  return removesIgnoredFiles(run) || (removedBy(run)?.every(isOutput) ?? false);
}

/** The sentence that holds the command, and for a list or a code block what introduces it. */
function wordsAround({ text, block, document: { blocks } }: SpelledCommand): string[] {
  const sentencesOf = (prose = '') => splitSentences(prose, 1).map((sentence) => sentence.text);
  const own = block.kind === 'code' ? [] : sentencesOf(block.text).filter((sentence) => sentence.includes(text));
  if (block.kind === 'paragraph') return own;
  const above = blocks.slice(0, blocks.indexOf(block)).findLast(({ kind }) => kind !== block.kind);
  return [...own, ...sentencesOf(above?.text).slice(-1)];
}

/** Guidance offers a plain deletion, such as `git clean -fdX`, as the way back to a clean checkout. */
export function isSpelledRemoval({ origin, location, runs, tasks, scripts }: Command, area: Area): boolean {
  if (origin !== 'guidance' || tasks.length + scripts.length > 0) return false;
  if (!runs.some((run) => removesOutput(run, area))) return false;
  const { guidance, knowledge } = area.facts;
  const spelled = guidance.commands.find((command) => command.location === location);
  if (!spelled || isForOneTask(spelled.document)) return false;
  const { says } = lexiconOf(knowledge.vocabularies);
  if (spelled.block.section.some((heading) => says('release-topic', heading))) return false;
  // Guidance names such commands mostly in order to forbid them.
  const forbids = (text: string) => says('prohibition', text) || says('ask-first', text) || says('risk-topic', text);
  return !wordsAround(spelled).some(forbids);
}

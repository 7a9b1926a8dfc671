import {
  baseName,
  type CommandMention,
  type Facts,
  isTemplate,
  isWithin,
  type Lexicon,
  type LooseEnd,
  lexiconOf,
  type SpelledCommand,
  soundsInvented,
} from '../../../../core/unstable.js';
import type { Setting } from './settings.js';
import { sentenceAround, type Wording } from './wording.js';

export function commandWording({ block, text, location, comment }: SpelledCommand, setting: Setting): Wording {
  if (block.kind === 'code') return setting.wordingOf({ before: '', after: '' }, comment);
  return setting.wordingOf(sentenceAround(block, text, location.line));
}

/** The text does not offer it to be run here: it is unwanted, still to be added, or for another place. */
export function isNotOffered({ command, calls }: CommandMention, setting: Setting): boolean {
  const { deniesIt, makesIt } = commandWording(command, setting);
  return deniesIt || (makesIt && command.block.kind !== 'code') || calls().some(({ isAway }) => isAway);
}

/** The task that a command asks for, when it is certain that it should exist and does not. */
export function deadTaskOf(mention: CommandMention, setting: Setting, facts: Facts): string | undefined {
  const { command, missingTask, lacksRunner } = mention;
  if (!missingTask || isPlaceholder(missingTask.name, lexiconOf(facts.knowledge.vocabularies))) return undefined;
  // A runner may fill in what the text meant as a slot.
  const isFilledIn = isTemplate(command.text) && !command.text.includes(missingTask.name);
  if (isFilledIn || isNotOffered(mention, setting)) return undefined;
  return lacksRunner || !mayBeOfAnotherPackage(missingTask, command, setting, facts) ? missingTask.name : undefined;
}

export const isPlaceholder = (name: string, lexicon: Lexicon): boolean =>
  isTemplate(name) || soundsInvented(baseName(name), lexicon) || /^(?:target|task|command|recipe)$|[-:_]$/.test(name);

/** Guidance often leaves unsaid which package a command is for, when several have it or its section is about one. */
function mayBeOfAnotherPackage(
  { name, runner }: LooseEnd,
  { text, block }: SpelledCommand,
  setting: Setting,
  { graph, projects }: Facts,
): boolean {
  const [owner, ...others] = graph.tasks.filter((task) => task.runner === runner && task.name === name);
  if (!owner || /^\(?cd /.test(text)) return false;
  const hasOwnTasks = graph.tasks.some((task) => task.runner === runner && task.directory === setting.home);
  const isAbove = isWithin(setting.home, owner.directory);
  if (others.length > 0 || !hasOwnTasks || isAbove) return true;
  // In a repository with several languages, a section on one of them is about its packages.
  const language = projects.owning(owner.directory)?.ecosystem;
  const isOwnLanguage = language !== undefined && language !== projects.owning(setting.home)?.ecosystem;
  const isHeadedByIt =
    isOwnLanguage && block.section.some((heading) => heading.toLowerCase().split(' ').includes(language));
  return isHeadedByIt || setting.mentions(owner.directory) || setting.speaksOfParts();
}

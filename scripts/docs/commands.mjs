// Each command with its arguments, flags and notes, as `--help` gives them.
import { notesOf } from '../../cli/declarations/notes.js';
import { createProgram } from '../../cli/program.js';
import { groupBy } from '../../core/collections.js';
import { capitalized } from '../../core/text.js';
import { block, code, codeList, opening, section, sentences, table } from './markdown.mjs';

/** A flag that this many commands declare alike is described once. */
const FEWEST_SHARING = 3;

const withDescendants = (command) => [command, ...command.commands.flatMap(withDescendants)];
const wordsOf = (command) => (command ? [...wordsOf(command.parent), command.name()] : []);
const titleOf = (command) => wordsOf(command).slice(1).join(' ') || 'Scan';
const flagsOf = (command) => command.options.filter(({ hidden }) => !hidden);

function meaningOf({ description, argChoices, defaultValue, mandatory }) {
  return sentences(
    capitalized(description),
    argChoices && `One of ${codeList(argChoices)}`,
    defaultValue !== undefined && `Default: ${code(defaultValue)}`,
    mandatory && 'Required',
  );
}

/** A list of formats starts with a name, which keeps its case. */
const flagRow = (flag) => [
  code(flag.flags),
  flag.long === '--format' ? `One of ${flag.description}.` : meaningOf(flag),
];
const keyOf = (flag) => flagRow(flag).join();

function argumentTerm(argument) {
  const name = argument.name() + (argument.variadic ? '...' : '');
  return argument.required ? `<${name}>` : `[${name}]`;
}

function commandSection(command, isShared) {
  const terms = command.registeredArguments.map(argumentTerm);
  const shared = flagsOf(command).filter(isShared);
  const rows = [
    ...command.registeredArguments.map((argument, index) => [code(terms[index]), meaningOf(argument)]),
    ...flagsOf(command)
      .filter((flag) => !isShared(flag))
      .map(flagRow),
  ];
  return section(titleOf(command), [
    `${code([...wordsOf(command), ...terms].join(' '))}: ${sentences(command.description())}`,
    ...block(table(['Takes', 'Meaning'], rows)),
    ...block(shared.length > 0 ? [`[Shared flags](#shared-flags): ${codeList(shared.map(({ long }) => long))}.`] : []),
    ...notesOf(command).flatMap(([topic, text]) => block([`**${topic}.** ${text}`])),
  ]);
}

export function commandPage() {
  const commands = withDescendants(createProgram());
  const alike = groupBy(commands.flatMap(flagsOf), keyOf);
  const isShared = (flag) => flag.long !== '--format' && alike.get(keyOf(flag)).length >= FEWEST_SHARING;
  const shared = [...alike.values()].map(([flag]) => flag).filter(isShared);
  const links = commands.map(titleOf).map((title) => `[${title}](#${title.toLowerCase().replaceAll(' ', '-')})`);
  return [
    ...opening('cli/declarations/', 'Commands and flags'),
    ...block(['`fluency-lint help COMMAND` and `--help` print the same.']),
    ...block([links.join(' · ')]),
    ...commands.flatMap((command) => commandSection(command, isShared)),
    ...section('Shared flags', table(['Flag', 'Meaning'], shared.map(flagRow))),
  ];
}

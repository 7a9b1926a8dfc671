import type { CommandMention } from '../../../core/unstable.js';
import { cite, excerpt, type Facts, lexiconOf, type Selection, unique } from '../../../core/unstable.js';
import type { Claim, Resolver } from '../shared/claims/types.js';
import { commandWording, isNotOffered, isPlaceholder } from '../shared/dead-references/commands.js';
import { surveyOf } from '../shared/dead-references/find.js';

interface EmptySelection extends Claim {
  selection: Selection;
  isExample: boolean;
}

const NOUNS: Record<Selection['kind'], string> = {
  test: 'test',
  marker: 'test with the marker',
  package: 'package',
  extra: 'extra',
  group: 'dependency group',
  subcommand: 'command',
  file: 'file',
};

/** Guidance often leaves unsaid where a command is run, so what it selects from any folder nearby will do. */
function emptySelectionsOf({ calls, near }: CommandMention, { references }: Facts): Selection[] {
  return calls()
    .flatMap(({ layers }) => layers)
    .flatMap((call) => {
      // A missing file is a dead reference.
      const empty = references.selectionsOf(call).filter(({ kind, selectsAny }) => !selectsAny && kind !== 'file');
      if (empty.length === 0) return [];
      const elsewhere = unique(near).flatMap((directory) => references.selectionsOf({ ...call, directory }));
      return empty.filter(({ name }) => !elsewhere.some((other) => other.name === name && other.selectsAny));
    });
}

export const selections: Resolver<EmptySelection, 'selectsNothing'> = {
  noun: 'command',

  claimsIn(document, facts) {
    const survey = surveyOf(facts, document);
    const lexicon = lexiconOf(facts.knowledge.vocabularies);
    return (survey?.isLocal ? facts.references.commandsIn(document.path) : []).flatMap((mention) => {
      const { command } = mention;
      const empty = emptySelectionsOf(mention, facts).filter(({ name }) => !isPlaceholder(name, lexicon));
      const setting = empty.length > 0 ? survey?.settingOf(command.block) : undefined;
      if (!setting || isNotOffered(mention, setting)) return [];
      const { isExample } = commandWording(command, setting);
      return empty.map((selection) => ({ text: command.text, location: command.location, selection, isExample }));
    });
  },

  resolve({ text, location, selection, isExample }) {
    const { kind, name, searched } = selection;
    // The name of a test is most often there to show where one's own goes.
    if (isExample && kind === 'test') return { answer: 'unknown' };
    return {
      answer: isExample ? 'suspected' : 'false',
      subject: `${kind} ${name}`,
      messageId: 'selectsNothing',
      data: { command: excerpt(text), noun: NOUNS[kind], name },
      proof: [cite({ location: selection.location ?? location }, `\`${name}\` was looked for in ${searched}.`)],
    };
  },
};

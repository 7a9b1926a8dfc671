import { baseName, childPath, directoryOf, type Facts, SKILL_FILE, unique } from '../../../core/unstable.js';
import { agentDocuments } from '../shared/claims/report.js';
import { type Claim, type Resolver, UNKNOWN } from '../shared/claims/types.js';
import { surveyOf } from '../shared/dead-references/find.js';
import { citeRemoval } from '../shared/dead-references/removals.js';
import { sentenceAround } from '../shared/dead-references/wording.js';

interface SlashCommand extends Claim {
  /** The files that would define it. */
  places: readonly string[];
  /** Its document was written for this repository. */
  isLocal: boolean;
}

const SLASH_COMMAND = /^\/([a-z][\w-]*(?::[\w-]+)*)(?: |$)/;

function placesOf(name: string, { knowledge }: Facts): string[] {
  const folders = knowledge.agents.flatMap(({ folders = [] }) => folders);
  const places = folders.flatMap(({ path, kind, suffixes = ['.md'] }) => {
    if (kind === 'skill') return `${path}/${name}/${SKILL_FILE}`;
    return kind === 'command' ? suffixes.map((suffix) => childPath(path, name.replaceAll(':', '/')) + suffix) : [];
  });
  return unique(places);
}

/** It may have moved to another agent's folder, or into a plugin, whose name then stands before the colon. */
function isDefined(name: string, { files, agents }: Facts): boolean {
  const last = name.split(':').at(-1) ?? '';
  const isCommand = (path: string) => /(?:^|\/)(?:commands|prompts)\//.test(path);
  return (
    files.named(`${last}.md`, `${last}.toml`, `${last}.prompt.md`).some(isCommand) ||
    files.named(SKILL_FILE).some((path) => baseName(directoryOf(path)) === last) ||
    agents.instructions.some(({ path }) => baseName(path) === `${last}.md` || baseName(directoryOf(path)) === last)
  );
}

export function prepareSlashCommands(facts: Facts): Promise<void> {
  const claims = agentDocuments(facts).flatMap((document) => slashCommands.claimsIn(document, facts));
  return facts.history.prefetchAhead(claims.flatMap(({ places }) => places));
}

/** An agent has commands of its own, and so has each user. Only the history shows that one was this repository's. */
export const slashCommands: Resolver<SlashCommand, 'removedCommand'> = {
  noun: 'slash command',

  claimsIn(document, facts) {
    return document.blocks.flatMap((block) =>
      block.spans.flatMap(({ kind, target, line }) => {
        const name = kind === 'code' ? SLASH_COMMAND.exec(target)?.[1] : undefined;
        if (name === undefined || isDefined(name, facts)) return [];
        const survey = surveyOf(facts, document);
        const wording = survey?.settingOf(block).wordingOf(sentenceAround(block, target, line));
        if (wording?.deniesIt || wording?.speaksOfOtherNames) return [];
        const location = { path: document.path, line };
        return { text: `/${name}`, location, places: placesOf(name, facts), isLocal: survey?.isLocal ?? false };
      }),
    );
  },

  resolve({ text, places, isLocal }, facts) {
    const { history, files } = facts;
    // What git was told to forget may still be there for each developer.
    const removal = places.map(history.removalOf).find((found) => found && !files.isIgnored(found.path));
    if (!removal) return { ...UNKNOWN, needsHistory: true };
    const successor = history.renamedTo(removal.path);
    const hint = successor ? ` Its file is now ${successor}.` : '';
    const data = { name: text, hint };
    const answer = isLocal ? 'false' : 'suspected';
    return { answer, subject: text, messageId: 'removedCommand', data, proof: [citeRemoval(removal, facts)] };
  },
};

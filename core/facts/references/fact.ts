import { isKeptForAgents } from '../../catalog/conventions/paths.js';
import { createToolMatcher } from '../../catalog/tools/match.js';
import { memoize } from '../../collections.js';
import { directoryOf } from '../../paths.js';
import type { Block } from '../../syntax/markup/types.js';
import { createSelector } from '../commands/selections.js';
import { isForOneTask } from '../guidance/discovery.js';
import { isInView } from '../guidance/fact.js';
import { isImports } from '../guidance/mentions.js';
import type { DocumentKind, GuidanceDocument } from '../guidance/types.js';
import type { FactDefinition } from '../types.js';
import { readBases } from './bases.js';
import { createCallReader } from './calls.js';
import { followCommand, mentionsInCommand } from './command-mentions.js';
import { createLocator } from './locator.js';
import { isPlausible, looksLikePath, lookUp } from './lookup.js';
import { mentionsInProse } from './prose-mentions.js';
import { mentionsInTrees } from './tree-mentions.js';
import type { CommandMention, PathMention, Reference, References } from './types.js';

const AGENT_KINDS: readonly DocumentKind[] = ['entrypoint', 'import', 'nested', 'rule', 'skill', 'agent-command'];
/** A longer block is data, not prose. */
const LONGEST_BLOCK = 20_000;

const isAgentFile = ({ kind, path }: GuidanceDocument): boolean =>
  AGENT_KINDS.includes(kind) || (kind === 'linked' && isKeptForAgents(path));

const isReadable = ({ text }: Block): boolean => text.length <= LONGEST_BLOCK;

export const references: FactDefinition<References> = {
  read({ files, facts, knowledge, only }) {
    const { guidance } = facts;
    const linkPrefixes = knowledge.agents.flatMap(({ linkPrefix }) => linkPrefix ?? []);
    const locator = createLocator(files);
    const documents = new Map(guidance.documents.map((document) => [document.path, document]));
    const basesIn = memoize((document: GuidanceDocument) => readBases(document, files, locator));
    const callsIn = memoize(createCallReader(files, knowledge));
    const matchTool = createToolMatcher(knowledge.tools, files);
    const spelledIn = (path: string) => guidance.commandsIn(path).filter(({ block }) => isReadable(block));

    const importers = facts.agents.instructions.flatMap(({ path, importingAgents }) =>
      importingAgents.length > 0 ? (files.resolve(path) ?? []) : [],
    );
    /** A line of imports is for the agent's loader, which resolves them from the importing file alone. */
    const isForLoader = ({ form, block }: PathMention, document: GuidanceDocument) =>
      form === 'import' && isImports(block) && !isForOneTask(document) && importers.includes(document.path);

    const pathsIn = memoize((path: string): PathMention[] => {
      const document = documents.get(path);
      if (!document) return [];
      const basesOf = basesIn(document);
      const mentions = [
        ...document.blocks
          .filter(isReadable)
          .flatMap((block) => mentionsInProse(block, basesOf(block), document, linkPrefixes))
          .map((mention) => (isForLoader(mention, document) ? { ...mention, bases: [directoryOf(path)] } : mention)),
        ...mentionsInTrees(guidance.treesIn(path), basesOf, files, locator),
        ...spelledIn(path).flatMap((command) =>
          mentionsInCommand(command, callsIn(command), basesOf(command.block), matchTool),
        ),
      ];
      return mentions.filter(isPlausible).flatMap((mention) => {
        const match = lookUp(mention, locator);
        return match || looksLikePath(mention) ? [{ ...mention, match }] : [];
      });
    });

    const commandsIn = memoize((path: string) =>
      spelledIn(path).map((command) =>
        followCommand(command, () => callsIn(command), basesIn(command.document)(command.block), facts),
      ),
    );

    function referencesIn(path: string): Reference[] {
      const paths = pathsIn(path).map((mention) => referenceToPath(mention, path));
      return [...paths, ...commandsIn(path).map(referenceToCommand)].sort((a, b) => a.location.line - b.location.line);
    }

    const agentFiles = guidance.documents.filter(isAgentFile).map(({ path }) => path);
    return {
      agentFiles: only ? agentFiles.filter((path) => only.has(path)) : agentFiles,
      in: memoize(referencesIn),
      pathsIn,
      commandsIn,
      selectionsOf: createSelector(files, knowledge),
      locator,
    };
  },

  narrow(whole, lens, { facts, only }) {
    const kept = facts.guidance.documents.filter((document) => isAgentFile(document) && isInView(document, lens));
    return { ...whole, agentFiles: kept.map(({ path }) => path).filter((path) => !only || only.has(path)) };
  },
};

function referenceToPath({ form, text, line, match }: PathMention, path: string): Reference {
  const found = { text, location: { path, line }, resolves: match !== undefined, target: match?.target };
  if (form === 'link' || form === 'web-link') return { kind: 'link', ...found };
  return { kind: form === 'import' ? form : 'path', ...found };
}

function referenceToCommand({ command: { text, location }, resolves, target }: CommandMention): Reference {
  return { kind: 'command', text, location, resolves, target };
}

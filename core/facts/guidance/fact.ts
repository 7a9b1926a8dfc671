import { lexiconOf } from '../../catalog/languages/lexicon.js';
import { memoize, once } from '../../collections.js';
import { overlaps } from '../../paths.js';
import { parseDocument } from '../../syntax/markup/document.js';
import { writtenText } from '../files/written-text.js';
import type { FactDefinition, Lens, ReadContext } from '../types.js';
import { discoverDocuments, type Library, loadedThrough, packageReadmes } from './discovery.js';
import { createMentionFinder } from './mentions.js';
import { readCommands } from './spelled-commands.js';
import { readTrees } from './trees.js';
import type { Entrypoint, Guidance, GuidanceDocument } from './types.js';

export const guidance: FactDefinition<Guidance> = {
  read(context) {
    const { files } = context;
    const parse = memoize((path: string) => {
      const text = writtenText(files, path);
      return text === undefined ? undefined : context.remember(parseDocument, path, text);
    });
    const library = { parse, ...createMentionFinder(files) };
    const documents = discoverDocuments(context, library);
    return collect(documents, findEntrypoints(context, library, documents), {
      parse,
      ...readersOf(documents, context),
    });
  },

  narrow(whole, lens, context) {
    const { files } = context;
    const library = { parse: whole.parse, ...createMentionFinder(files) };
    const known = new Set(whole.documents.map(({ path }) => path));
    const readmes = packageReadmes(context, library, lens.scope).filter(({ path }) => !known.has(path));
    const documents = [...whole.documents.filter((document) => isInView(document, lens)), ...readmes];
    const own = readersOf(readmes, context);
    return collect(documents, findEntrypoints(context, library, documents, lens.agent), {
      parse: whole.parse,
      commandsIn: (path) => (known.has(path) ? whole : own).commandsIn(path),
      treesIn: (path) => (known.has(path) ? whole : own).treesIn(path),
    });
  },
};

function readersOf(
  documents: readonly GuidanceDocument[],
  { files, knowledge }: ReadContext,
): Pick<Guidance, 'commandsIn' | 'treesIn'> {
  const lexicon = lexiconOf(knowledge.vocabularies);
  const byPath = new Map(documents.map((document) => [document.path, document]));
  function perDocument<T>(read: (document: GuidanceDocument) => T[]): (path: string) => T[] {
    return memoize((path: string) => {
      const document = byPath.get(path);
      return document ? read(document) : [];
    });
  }
  return {
    commandsIn: perDocument((document) => readCommands(document, files, lexicon)),
    treesIn: perDocument((document) => readTrees(document, files)),
  };
}

export const isInView = ({ directory, agents }: GuidanceDocument, { scope, agent }: Lens): boolean =>
  overlaps(directory, scope) && (!agent || !agents || agents.includes(agent));

function findEntrypoints(
  { files, facts }: ReadContext,
  library: Library,
  documents: readonly GuidanceDocument[],
  agent?: string,
): Entrypoint[] {
  const byPath = new Map(documents.map((document) => [document.path, document]));
  return facts.agents.instructions.flatMap(({ path, kind, agents, importingAgents }) => {
    const real = files.resolve(path);
    const isLoaded = agent ? agents.includes(agent) : agents.length > 0;
    if (kind !== 'entrypoint' || real === undefined || !isLoaded) return [];
    const follower = importingAgents.length > 0 ? 'agent' : 'reader';
    const loaded = loadedThrough(real, library, !agent || importingAgents.includes(agent) ? follower : undefined);
    const parts = loaded.flatMap((document) => byPath.get(document.path) ?? []);
    return parts.some((part) => part.blocks.length > 0) ? [{ path, agents, documents: parts }] : [];
  });
}

function collect(
  documents: readonly GuidanceDocument[],
  entrypoints: readonly Entrypoint[],
  { parse, commandsIn, treesIn }: Pick<Guidance, 'parse' | 'commandsIn' | 'treesIn'>,
): Guidance {
  const commands = once(() => documents.flatMap(({ path }) => commandsIn(path)));
  const trees = once(() => documents.flatMap(({ path }) => treesIn(path)));
  return {
    documents,
    entrypoints,
    get commands() {
      return commands();
    },
    get trees() {
      return trees();
    },
    commandsIn,
    treesIn,
    parse,
  };
}

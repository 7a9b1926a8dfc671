import type { InstructionFile } from '../../catalog/agents/types.js';
import { lexiconOf } from '../../catalog/languages/lexicon.js';
import { compareText, unique, uniqueBy } from '../../collections.js';
import { directoryOf, extensionOf } from '../../paths.js';
import type { ParsedDocument } from '../../syntax/markup/types.js';
import type { ReadContext } from '../types.js';
import { findHumanDocuments, findReadmes, isDocumentationFolder, isNoticeOrLog } from './human-documents.js';
import type { MentionFinder } from './mentions.js';
import type { DocumentKind, GuidanceDocument } from './types.js';

export interface Library extends MentionFinder {
  parse(path: string): ParsedDocument | undefined;
}

type Standing = Pick<GuidanceDocument, 'kind' | 'agents' | 'directory'>;

const IMPORT_HOPS = 4;
const TRANSLATED_README = /^readme[._-][a-z]{2}(?:[_-]\w+)?\.\w+$/i;

/** A file with several roles takes the first of these. Documents are listed in this order too. */
const PRECEDENCE: readonly DocumentKind[] = [
  'entrypoint',
  'nested',
  'rule',
  'skill',
  'agent-command',
  'readme',
  'contributing',
  'import',
  'developer',
  'linked',
];

const rank = ({ kind }: Standing): number => PRECEDENCE.indexOf(kind);

const kindOf = ({ kind }: InstructionFile): DocumentKind =>
  kind === 'command' || kind === 'subagent' ? 'agent-command' : kind;

/** A skill or an agent's command, which is loaded for one task and may have been written for any repository. */
export const isForOneTask = ({ kind }: GuidanceDocument): boolean => kind === 'skill' || kind === 'agent-command';

/** The document at the real path, then those that come in through it. */
export function loadedThrough(path: string, library: Library, follower?: 'agent' | 'reader'): ParsedDocument[] {
  const hops = new Map([[path, 0]]);
  const loaded: ParsedDocument[] = [];
  for (const [current, hop] of hops) {
    const document = library.parse(current);
    if (!document) continue;
    loaded.push(document);
    if (hop === IMPORT_HOPS) continue;
    for (const next of [library.pointedAt(document), ...(follower ? library.imported(document, follower) : [])]) {
      if (next !== undefined && !hops.has(next)) hops.set(next, hop + 1);
    }
  }
  return loaded;
}

export function discoverDocuments({ files, facts, knowledge }: ReadContext, library: Library): GuidanceDocument[] {
  const lexicon = lexiconOf(knowledge.vocabularies);
  const standings = new Map<string, Standing>();

  function add(path: string, standing: Standing): void {
    const known = standings.get(path) ?? standing;
    const agents = known.agents && standing.agents && unique([...known.agents, ...standing.agents]).sort();
    const chosen = rank(standing) < rank(known) ? standing : known;
    // An agent's own file stays its own, whoever else links to it.
    const isAgentFile = rank(chosen) < PRECEDENCE.indexOf('readme');
    standings.set(path, { ...chosen, agents: agents ?? (isAgentFile ? chosen.agents : undefined) });
  }

  function addNamed(paths: readonly string[], kind: DocumentKind, agents?: readonly string[]): void {
    for (const path of paths) {
      const isOtherReading = TRANSLATED_README.test(path) || isNoticeOrLog(path) || extensionOf(path) === '.txt';
      if (!isOtherReading && !agentFiles.has(path) && files.isOwn(path))
        add(path, { kind, agents, directory: homeOf(path) });
    }
  }

  /** What a README links to under a heading on development is for developers, whatever its name. */
  function addNamedByReadme(path: string): void {
    const sections = library
      .parse(path)
      ?.blocks.filter((block) => lexicon.match('development-heading', block.section.at(-1) ?? ''));
    for (const block of sections ?? []) addNamed(library.namedIn(block, path), 'developer');
  }

  /** The project that a document lies in, seen from outside any documentation folder. */
  function homeOf(path: string): string {
    const folders = directoryOf(path).split('/');
    const docs = folders.findIndex(isDocumentationFolder);
    const project = facts.projects.owning((docs === -1 ? folders : folders.slice(0, docs)).join('/'));
    return project?.directory ?? '';
  }

  function addInstructions(file: InstructionFile, path: string): void {
    const { agents, importingAgents, directory } = file;
    add(path, { kind: kindOf(file), agents, directory });
    if (file.kind === 'skill') {
      const references = files.under(directoryOf(path)).filter((other) => extensionOf(other) === '.md');
      for (const other of references.filter(files.isOwn)) add(other, { kind: 'skill', agents, directory });
    }
    if (file.kind !== 'entrypoint' && file.kind !== 'nested' && file.kind !== 'rule') return;
    const forAll = loadedThrough(path, library);
    for (const document of loadedThrough(path, library, importingAgents.length > 0 ? 'agent' : 'reader')) {
      const readers = forAll.includes(document) ? agents : importingAgents;
      add(document.path, { kind: 'import', agents: readers, directory });
      if (file.kind === 'entrypoint')
        addNamed([...library.named(document), ...library.shelvedBy(document)], 'linked', readers);
    }
  }

  const instructions = facts.agents.instructions.filter((file) => file.agents.length > 0);
  const agentFiles = new Set(instructions.map((file) => files.resolve(file.path)));
  for (const file of instructions) {
    const path = files.resolve(file.path);
    if (path !== undefined) addInstructions(file, path);
  }

  for (const [written, kind] of findHumanDocuments(files, lexicon)) {
    const path = files.resolve(written);
    if (path === undefined) continue;
    add(path, { kind, directory: kind === 'readme' ? '' : homeOf(written) });
    if (kind === 'readme') addNamedByReadme(path);
    if (kind !== 'contributing') continue;
    for (const document of loadedThrough(path, library)) addNamed(library.named(document), 'linked');
  }

  files.prefetch([...standings.keys()]);
  return [...standings]
    .sort(([pathA, a], [pathB, b]) => rank(a) - rank(b) || compareText(pathA, pathB))
    .flatMap(([path, standing]) => {
      const parsed = library.parse(path);
      return parsed ? [withStanding(parsed, standing, library)] : [];
    });
}

/** The README of the scope, and that of the package which it lies in. For the whole repository they are no guidance. */
export function packageReadmes({ files, facts }: ReadContext, library: Library, scope: string): GuidanceDocument[] {
  const folders = unique([scope, facts.projects.owning(scope)?.directory ?? '']).filter(Boolean);
  const documents = folders.flatMap((directory) =>
    findReadmes(files, [directory]).flatMap((written) => {
      const path = files.resolve(written);
      const parsed = path === undefined ? undefined : library.parse(path);
      return parsed ? [withStanding(parsed, { kind: 'readme', directory }, library)] : [];
    }),
  );
  return uniqueBy(documents, ({ path }) => path);
}

function withStanding(parsed: ParsedDocument, standing: Standing, library: Library): GuidanceDocument {
  return {
    path: parsed.path,
    lineCount: parsed.lineCount,
    ...standing,
    get frontMatter() {
      return parsed.frontMatter;
    },
    get blocks() {
      return parsed.blocks;
    },
    get isPointer() {
      return library.onlyImports(parsed) || library.pointedAt(parsed) !== undefined;
    },
  };
}

import {
  COMMON_ENTRYPOINT,
  defineAnalysis,
  directoryOf,
  type Facts,
  type GuidanceDocument,
  type Location,
  once,
  uniqueBy,
} from '../../../core/unstable.js';
import { type Link, readLinks } from './links.js';
import { type Reading, readingOf } from './reading.js';

/** A file that an agent loads for the whole repository, taken together with what it imports or points to. */
export interface Entrypoint {
  /** Where the agent looks for it. */
  path: string;
  /** The start of the file that holds most of its text. */
  location: Location;
  /** The files that make it up. One that only points to the others is left out. */
  files: readonly string[];
  /** Those files, parsed. */
  body: readonly GuidanceDocument[];
  /** The other documents and skills that it names. */
  links(): readonly Link[];
}

export const entrypointsOf = defineAnalysis('entrypoints', (facts): Entrypoint[] => {
  const { guidance, lens } = facts;
  // Within a package, its own agent file is a starting point too.
  const local = guidance.documents.filter(({ kind, directory }) => kind === 'nested' && directory === lens.scope);
  const starts = [
    ...guidance.entrypoints,
    ...local.map((document) => ({ path: document.path, documents: [document] })),
  ];
  const entrypoints = starts.flatMap(({ path, documents }) => {
    const body = documents.filter(
      ({ isPointer, blocks }) => !isPointer && blocks.some(({ kind }) => kind !== 'heading'),
    );
    return body.length > 0 ? [{ path, body }] : [];
  });
  // Of several names for the same text, the real file's own is the plainest.
  entrypoints.sort((a, b) => Number(b.body[0]?.path === b.path) - Number(a.body[0]?.path === a.path));
  const distinct = uniqueBy(entrypoints, ({ body }) => body.map(({ path }) => path).join('\0'));
  return distinct.map(({ path, body }) => entrypointAt(path, body, facts));
});

function entrypointAt(path: string, body: readonly GuidanceDocument[], facts: Facts): Entrypoint {
  const files = body.map((document) => document.path);
  const longest = body.reduce((a, b) => (b.lineCount > a.lineCount ? b : a));
  const links = once(() => {
    const reading = readingOf(facts);
    const named = readLinks(reading, body.flatMap(reading.statementsOf));
    return named.filter((link) => !files.includes(link.path) && link.path !== path);
  });
  return { path, location: { path: longest.path, line: 1 }, files, body, links };
}

/** The documents and skills that it sends the reader to, saying when. */
export const routesFrom = ({ links }: Entrypoint): Link[] => links().filter((link) => link.hasOccasion && link.isOwn());

/** The file in which a repair should add to the guidance. */
export const guideOf = (facts: Facts): string => entrypointsOf(facts)[0]?.files[0] ?? COMMON_ENTRYPOINT;

/** The documents for developers that lie in a folder which one of these files names. */
export function shelvedBy({ guidance, files, statementsOf }: Reading, paths: readonly string[]): string[] {
  const statements = guidance.documents.filter(({ path }) => paths.includes(path)).flatMap(statementsOf);
  const folders = new Set(statements.flatMap((statement) => statement.paths()).filter(files.isDirectory));
  const linked = guidance.documents
    .filter(({ kind }) => kind === 'linked' || kind === 'developer')
    .map(({ path }) => path);
  return linked.filter((path) => folders.has(directoryOf(path)));
}

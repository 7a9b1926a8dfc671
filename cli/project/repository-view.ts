import { memoize, once } from '../../core/collections.js';
import type { Scanner } from '../../core/engine/scan.js';
import type { Location } from '../../core/model/evidence.js';
import type { RepositoryView } from '../../core/model/report.js';
import { remoteOf } from '../../core/observed/repository.js';
import { isSecretFile } from '../../core/secrets/names.js';
import { namedPathWithin, relativePath } from '../../core/system/native-paths.js';
import { installationOf, PROGRAM } from '../../presets/starter/installation.js';
import type { ProjectFlags } from '../flags.js';
import type { RecordFlags } from '../record-flags.js';
import type { BaselineFlags } from './baseline-file.js';
import type { Project } from './open.js';
import { sourceExcerpt } from './source-excerpt.js';

type ScanFlags = ProjectFlags & BaselineFlags & RecordFlags;

/** What formatters may ask about the repository. Nothing is read until they ask. */
export function viewOf({ snapshot, settings }: Project, scanner: Scanner, flags: ScanFlags = {}): RepositoryView {
  const facts = once(() => scanner.store.view().facts);
  const linesOf = memoize((path: string) => facts().files.peek(path)?.replace(/\n$/, '').split('\n') ?? []);

  function sourceAt({ path, line }: Location, quoted: readonly string[] = []): ReturnType<RepositoryView['sourceAt']> {
    if (isSecretFile(path) || isSecretFile(snapshot.resolve(path) ?? path)) return 'withheld';
    return sourceExcerpt(linesOf(path), line, quoted.filter(Boolean));
  }

  /** Never the name of the folder, which differs between checkouts. */
  function name(): string | undefined {
    const remote = remoteOf(snapshot);
    if (remote) return `${remote.owner}/${remote.name}`;
    return facts().projects.all.find((project) => project.directory === '' && project.name)?.name;
  }

  const program = () => installationOf(facts())?.program ?? [PROGRAM];
  const rerun = () => ({
    program: program(),
    flags: flagsFromRoot(flags, snapshot.root ?? ''),
    ignore: settings.config.ignore,
  });
  return { sourceAt, name: once(name), rerun: once(rerun) };
}

/** The flags that decide what a scan finds, as they are typed at the root. */
function flagsFromRoot(flags: ScanFlags, root: string): string[] {
  const fromRoot = (file: string) => namedPathWithin(root, file) ?? relativePath(root, file);
  const each = (name: string, values: readonly (string | undefined)[] = []) =>
    values.flatMap((value) => (value === undefined ? [] : [`--${name}`, value]));
  const fileFlag = (name: string, file: string | false | undefined) =>
    file === false ? [`--no-${name}`] : each(name, [file && fromRoot(file)]);
  return [
    ...each('root', [flags.root && '.']),
    ...fileFlag('config', flags.config),
    ...fileFlag('baseline', flags.baseline),
    ...each('preset', flags.preset),
    ...each('agent', [flags.agent]),
    ...each('now', [flags.now?.toISOString()]),
    ...(['trust', 'fetch', 'github', 'run'] as const).filter((name) => flags[name]).map((name) => `--${name}`),
    ...(['sources', 'junit', 'transcripts', 'evidence'] as const).flatMap((name) =>
      each(name, flags[name]?.map(fromRoot)),
    ),
  ];
}

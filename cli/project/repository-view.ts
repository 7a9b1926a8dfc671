import { memoize, once } from '../../core/collections.js';
import type { Scanner } from '../../core/engine/scan.js';
import type { Location } from '../../core/model/evidence.js';
import type { RepositoryView } from '../../core/model/report.js';
import { remoteOf } from '../../core/observed/repository.js';
import { maskLines } from '../../core/secrets/lines.js';
import { isSecretFile } from '../../core/secrets/names.js';
import { namedPathWithin, relativePath } from '../../core/system/native-paths.js';
import { installationOf, PROGRAM } from '../../presets/starter/installation.js';
import type { ProjectFlags } from '../flags.js';
import type { RecordFlags } from '../record-flags.js';
import type { BaselineFlags } from './baseline-file.js';
import type { Project } from './open.js';

type ScanFlags = ProjectFlags & BaselineFlags & RecordFlags;

const LINES_AROUND = 1;
/** A secret's name can stand this many lines above its value. */
const LINES_ANNOUNCING = 60;
const LONGEST_READ = 2000;
const LINE_LENGTH = 240;

/** What formatters may ask about the repository. Nothing is read until they ask. */
export function viewOf({ snapshot, settings }: Project, scanner: Scanner, flags: ScanFlags = {}): RepositoryView {
  const facts = once(() => scanner.store.view().facts);
  const linesOf = memoize((path: string) => facts().files.peek(path)?.replace(/\n$/, '').split('\n') ?? []);

  function sourceAt({ path, line }: Location): ReturnType<RepositoryView['sourceAt']> {
    if (isSecretFile(path) || isSecretFile(snapshot.resolve(path) ?? path)) return 'withheld';
    const all = linesOf(path);
    const start = Math.max(0, line - 1 - LINES_AROUND);
    const first = Math.max(0, start - LINES_ANNOUNCING);
    return maskLines(all.slice(first, line + LINES_AROUND).map((text) => text.slice(0, LONGEST_READ)))
      .slice(start - first)
      .map((text, index) => ({ line: start + index + 1, text: shorten(text) }))
      .filter(({ text }) => text.trim() !== '');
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

function shorten(line: string): string {
  const text = line.replaceAll('\t', '  ');
  return text.length > LINE_LENGTH ? `${text.slice(0, LINE_LENGTH)}…` : text;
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
    ...(['trust', 'github', 'run'] as const).filter((name) => flags[name]).map((name) => `--${name}`),
    ...(['junit', 'transcripts', 'evidence'] as const).flatMap((name) => each(name, flags[name]?.map(fromRoot))),
  ];
}

// Loaded only when a flag asks for records. Each reader is loaded only for its own flag.

import { unique, uniqueBy } from '../../core/collections.js';
import type { Settings } from '../../core/config/settings.js';
import { maxAgeOf } from '../../core/engine/record-age.js';
import { openFacts } from '../../core/engine/scan.js';
import { UsageError } from '../../core/errors.js';
import type { Observations, ObservedRecord } from '../../core/model/observations.js';
import { namesOf } from '../../core/observed/repository.js';
import { maskFields, maskSecrets } from '../../core/secrets/mask.js';
import { realPath } from '../../core/system/native-paths.js';
import { countOf } from '../../core/text.js';
import { DAY_MS } from '../../core/time.js';
import { checkDestination, writeNamedFile } from '../destination.js';
import { notify } from '../output.js';
import type { Project } from '../project/open.js';
import type { RecordFlags } from '../record-flags.js';

type Source = () => Promise<Observations>;

const DEFAULT_TIMEOUT_SECONDS = 150;
/** The fields of records that hold free text. The others are ids, paths and figures. */
const QUOTING_FIELDS = ['command', 'reason', 'source'];

const loadEvidenceFile = () => import('../../core/observed/evidence-file.js');

export function hostRequestOf({ config, registry }: Settings, now: Date) {
  const since = (kind: ObservedRecord['kind']) =>
    new Date(now.getTime() - maxAgeOf(kind, config.records?.maxAgeDays) * DAY_MS);
  return { now, since, agents: registry.knowledge.agents };
}

async function fromHost({ snapshot, settings }: Project, now: Date): Promise<Observations> {
  const [{ connect }, { readHost }] = await Promise.all([
    import('./github.js'),
    import('../../core/observed/github/reader.js'),
  ]);
  return readHost({ ...connect(snapshot), ...hostRequestOf(settings, now) });
}

/** A record that was saved and is also read afresh counts once, as the later reading has it. */
function distinct(records: readonly ObservedRecord[]): ObservedRecord[] {
  const identityOf = ({ reader: _, ...record }: ObservedRecord) =>
    record.kind === 'pull-request' ? record.number : JSON.stringify(record);
  return uniqueBy(records.toReversed(), identityOf).reverse();
}

export function combined(parts: readonly Observations[], { config }: Settings): Observations {
  return {
    records: distinct(parts.flatMap(({ records }) => records).map((record) => maskFields(record, QUOTING_FIELDS))),
    notes: unique(parts.flatMap(({ notes }) => notes).map(maskSecrets)),
    maxAgeDays: config.records?.maxAgeDays,
  };
}

/** Reads the records that the flags ask for. A source that fails outright throws. */
export async function readRecords(project: Project, flags: RecordFlags): Promise<Observations> {
  const { snapshot, scope, settings } = project;
  const { root = '', git } = snapshot;
  const { run: named, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = settings.config.records ?? {};
  const { evidence = [], junit, transcripts, saveEvidence } = flags;
  const now = project.now ?? new Date();
  const open = () => openFacts({ snapshot, registry: settings.registry, now });
  const store = open();
  if (flags.run && snapshot.kind !== 'work-tree') {
    throw new UsageError('--run executes the work tree, so it cannot speak for staged or committed files.');
  }

  if (saveEvidence && evidence.some((file) => realPath(file) === realPath(saveEvidence))) {
    throw new UsageError('--save-evidence would replace a file that --evidence reads. Give it another name.');
  }
  if (saveEvidence) checkDestination(saveEvidence, [root]);
  if (saveEvidence) (await loadEvidenceFile()).requireReplaceable(saveEvidence);

  const attested = evidence.map(
    (file): Source =>
      async () =>
        (await loadEvidenceFile()).readEvidence(file, namesOf(snapshot)),
  );
  const host: Source = () => fromHost(project, now);
  const logs: Source = async () => {
    const { createWorkplace } = await import('../../core/observed/transcripts/workplace.js');
    const { readTranscripts } = await import('../../core/observed/transcripts/reader.js');
    return readTranscripts(
      transcripts ?? [],
      createWorkplace(root, git, () => open().view().facts),
    );
  };
  const runs: Source = async () => {
    const { runChecks } = await import('../../core/observed/run/reader.js');
    const { createRunProgress } = await import('./run-progress.js');
    const facts = { whole: store.view().facts, scoped: store.view({ scope }).facts };
    const progress = createRunProgress(timeoutSeconds);
    return runChecks({ ...facts, named, root, now, env: process.env, timeoutSeconds, progress });
  };
  const reports: Source = async () => {
    const { readJunit } = await import('../../core/observed/junit/reader.js');
    return readJunit({ patterns: junit ?? [], root, facts: store.view().facts, now });
  };

  // Reports are read last, since the commands may write them.
  const sources = [...attested, flags.github && host, transcripts && logs, flags.run && runs, junit && reports];
  const parts: Observations[] = [];
  for (const read of sources) if (read) parts.push(await read());
  if (parts.length === 0) {
    throw new UsageError('--save-evidence needs a source: --github, --junit, --transcripts, --run or --evidence.');
  }
  const observations = combined(parts, settings);
  if (saveEvidence !== undefined) await save(observations, saveEvidence, project);
  return observations;
}

async function save(observations: Observations, file: string, { snapshot }: Project): Promise<void> {
  const { serializeEvidence, withHandWritten } = await loadEvidenceFile();
  const saved = withHandWritten(observations, file);
  writeNamedFile(file, serializeEvidence(saved, namesOf(snapshot)[0] ?? ''), [snapshot.root ?? '']);
  notify(`Wrote ${file}, with ${countOf(saved.records.length, 'record')}.`);
}

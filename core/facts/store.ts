import type { Knowledge } from '../catalog/knowledge.js';
import { memoize, memoizeWeakly, once, unique } from '../collections.js';
import type { Diagnostic } from '../model/evidence.js';
import type { Observations } from '../model/observations.js';
import type { Search, Unknown } from '../model/unknown.js';
import { maskFields } from '../secrets/mask.js';
import { boundaryOf } from '../snapshot/boundary.js';
import type { Sources } from '../snapshot/sources/types.js';
import type { Snapshot } from '../snapshot/types.js';
import type { Stopwatch } from '../stopwatch.js';
import { WHOLE } from './analysis.js';
import { SUBJECTS } from './definitions.js';
import { createFileStore } from './files/files.js';
import { isUnaffected, newTrail, type Subject, settle, type Trail, unreadBehind } from './trail.js';
import type { Analysis, FactDefinition, Facts, Lens, ReadContext } from './types.js';
import { unknownsAbout } from './unknown/search.js';
import { couldHold, unreadFile } from './unknown/unread.js';

export interface StoreInputs {
  snapshot: Snapshot;
  sources?: Sources;
  knowledge: Knowledge;
  observations: Observations;
  now: Date;
  stopwatch?: Stopwatch;
}

/** The next state of a repository in which only the text of some files has changed. */
export interface Revision extends Pick<ReadContext, 'snapshot' | 'only'> {
  /** Real paths. None may be a `.gitignore`, which belongs to the listing. */
  edited: ReadonlySet<string>;
}

/** One consumer's access to the facts. */
export interface FactView {
  facts: Facts;
  /** What could hold the thing that was looked for. With no search, each file that the facts could not read. */
  unknowns(search?: Search): Unknown[];
}

/** Computes each fact once, however many rules, scopes and agents ask for it. */
export interface FactStore {
  view(lens?: Lens): FactView;
  /** The files that have been read so far. */
  opened(): string[];
  diagnostics(): Diagnostic[];
  /** It then answers as a new store would. No earlier view may be used again. */
  revise(revision: Revision): void;
}

interface Computed {
  value: unknown;
  trail: Trail;
}

const READ = Symbol('read');

/** All views share these getters, so that making one costs little. */
const subjectGetters = once(() => {
  const getterOf = (subject: string) =>
    function (this: { [READ](subject: string): unknown }) {
      return this[READ](subject);
    };
  const getters = Object.keys(SUBJECTS).map((subject) => [subject, { get: getterOf(subject) }]);
  return Object.defineProperties({}, Object.fromEntries(getters));
});

const keyOf = ({ agent = '', scope }: Lens): string => (agent === '' ? scope : `${agent}\0${scope}`);

export function createFactStore(inputs: StoreInputs): FactStore {
  const { knowledge, observations, now, stopwatch } = inputs;
  let current: Omit<Revision, 'edited'> = { snapshot: inputs.snapshot };
  const fileStore = createFileStore(current.snapshot, knowledge, inputs.sources);
  const cache = new Map<string, Computed | 'computing'>();
  /** The facts that were kept over an edit. */
  const resting = new Map<string, Computed>();

  function createFacts(trail: Trail, lens: Lens): Facts {
    const own = {
      files: fileStore.open(trail.unseen, trail.reads),
      observations,
      knowledge,
      lens,
      through: (other: Lens) => factsFor(trail, other),
      analyse<T>(analysis: Analysis<T>): T {
        const computed = conclusionOf(analysis, lens);
        trail.uses.add(computed.trail);
        return computed.value as T;
      },
      [READ](subject: Subject): unknown {
        const computed = lookUp(subject, lens);
        trail.uses.add(computed.trail);
        return computed.value;
      },
    };
    return Object.assign(Object.create(subjectGetters()), own);
  }

  const factsByLens = memoizeWeakly((_trail: Trail) => new Map<string, Facts>());

  function factsFor(trail: Trail, lens: Lens): Facts {
    const facts = factsByLens(trail).get(keyOf(lens)) ?? createFacts(trail, lens);
    factsByLens(trail).set(keyOf(lens), facts);
    return facts;
  }

  const noConclusions = () => memoize((_analysis: Analysis<unknown>) => new Map<string, Computed>());
  let conclusions = noConclusions();

  const derived = memoize((_derive: unknown) => new Map<string, { text: string; value: unknown }>());

  function remember<T>(derive: (path: string, text: string) => T, path: string, text: string): T {
    const known = derived(derive).get(path);
    if (known?.text === text) return known.value as T;
    const value = derive(path, text);
    derived(derive).set(path, { text, value });
    return value;
  }

  function conclusionOf(analysis: Analysis<unknown>, lens: Lens): Computed {
    const key = keyOf(lens);
    const known = conclusions(analysis).get(key);
    if (known) return known;
    const trail = newTrail();
    const stop = stopwatch?.start('fact', analysis.name);
    try {
      const computed = { value: analysis.conclude(factsFor(trail, lens)), trail };
      conclusions(analysis).set(key, computed);
      return computed;
    } finally {
      stop?.();
    }
  }

  /** A kept fact opens its files again when it is asked for, as reading it anew would. */
  function wake(key: string, { value, trail }: Computed): Computed {
    for (const { subject } of trail.uses) if (subject) lookUp(subject, WHOLE);
    const files = fileStore.open(trail.unseen);
    for (const path of trail.reads.opened) files.text(path);
    // It is a copy, since a rule may have filed conclusions under it that do not outlive the edit.
    const computed = { value: Object.defineProperties({}, Object.getOwnPropertyDescriptors(value)), trail };
    cache.set(key, computed);
    return computed;
  }

  function lookUp(subject: Subject, lens: Lens): Computed {
    const definition: FactDefinition<unknown> = SUBJECTS[subject];
    const isWhole = !definition.narrow || (lens.scope === '' && lens.agent === undefined);
    const key = isWhole ? subject : `${subject}\0${keyOf(lens)}`;
    const cached = cache.get(key);
    if (cached === 'computing') throw new Error(`The fact "${subject}" depends on itself.`);
    if (cached) return cached;
    const kept = resting.get(key);
    if (kept) return wake(key, kept);

    const trail = newTrail(subject);
    const facts = factsFor(trail, WHOLE);
    const diagnostics = () => {
      const unseen = new Set(unreadBehind(trail).map(({ path }) => path));
      return fileStore.diagnostics().filter(({ path }) => unseen.has(path));
    };
    const through: ReadContext['through'] = (other, ...subjects) => {
      const narrowed = factsFor(trail, other);
      return Object.create(facts, Object.fromEntries(subjects.map((name) => [name, { get: () => narrowed[name] }])));
    };
    const { files } = facts;
    const context: ReadContext = { ...current, files, facts, knowledge, now, diagnostics, remember, through };
    cache.set(key, 'computing');
    const stop = stopwatch?.start('fact', subject);
    try {
      const value = isWhole ? definition.read(context) : definition.narrow?.(facts[subject], lens, context);
      if (isWhole && definition.lasts) settle(trail);
      cache.set(key, { value, trail });
      return { value, trail };
    } catch (error) {
      cache.delete(key);
      throw error;
    } finally {
      stop?.();
    }
  }

  function view(lens = WHOLE): FactView {
    const trail = newTrail();
    const facts = factsFor(trail, lens);
    function unknowns(search?: Search): Unknown[] {
      const opaque = search ? unknownsAbout(search, facts) : [];
      const unread = unreadBehind(trail).filter((file) => couldHold(file, search, facts.files));
      const paths = unique(unread.map(({ path }) => path)).sort();
      return [...paths.map((path) => unreadFile(path, fileStore.isLeftOut(path) ? 'checkout' : 'content')), ...opaque];
    }
    return { facts, unknowns };
  }

  function revise({ snapshot, edited, only }: Revision): void {
    const isEdited = (path: string) => edited.has(snapshot.resolve(path) ?? path);
    for (const [key, computed] of cache) if (computed !== 'computing') resting.set(key, computed);
    for (const [key, { trail }] of resting) if (!isUnaffected(trail, isEdited)) resting.delete(key);
    cache.clear();
    current = { snapshot, only };
    conclusions = noConclusions();
    fileStore.revise(snapshot, edited);
  }

  const notes = observations.notes.map((message): Diagnostic => ({ kind: 'unseen', path: '.', message }));
  const boundary = once(() => [...notes, ...boundaryOf(current.snapshot)]);
  return {
    view,
    revise,
    opened: fileStore.opened,
    diagnostics: () => [...boundary(), ...fileStore.diagnostics()].map((it) => maskFields(it, ['message'])),
  };
}

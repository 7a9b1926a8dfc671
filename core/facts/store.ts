import type { Knowledge } from '../catalog/knowledge.js';
import { memoize, once, unique } from '../collections.js';
import type { Diagnostic } from '../model/evidence.js';
import type { Observations } from '../model/observations.js';
import type { Search, Unknown } from '../model/unknown.js';
import { maskFields } from '../secrets/mask.js';
import { boundaryOf } from '../snapshot/boundary.js';
import type { Snapshot } from '../snapshot/types.js';
import type { Stopwatch } from '../stopwatch.js';
import { WHOLE } from './analysis.js';
import { SUBJECTS } from './definitions.js';
import { createFileStore } from './files/files.js';
import type { SubjectFacts } from './subjects.js';
import type { Analysis, FactDefinition, Facts, Lens, ReadContext } from './types.js';
import { unknownsAbout } from './unknown/search.js';
import { couldHold, type Unread, unreadFile } from './unknown/unread.js';

export interface StoreInputs {
  snapshot: Snapshot;
  knowledge: Knowledge;
  observations: Observations;
  now: Date;
  stopwatch?: Stopwatch;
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
}

type Subject = keyof SubjectFacts;

/** What one reader or rule touched. */
interface Trail {
  subject?: Subject;
  unseen: Set<string>;
  uses: Set<Trail>;
}

interface Computed {
  value: unknown;
  trail: Trail;
}

const newTrail = (subject?: Subject): Trail => ({ subject, unseen: new Set(), uses: new Set() });

export function createFactStore({ snapshot, knowledge, observations, now, stopwatch }: StoreInputs): FactStore {
  const fileStore = createFileStore(snapshot, knowledge);
  const cache = new Map<string, Computed | 'computing'>();

  function factsFor(trail: Trail, lens: Lens): Facts {
    const facts = {
      files: fileStore.open(trail.unseen),
      observations,
      knowledge,
      lens,
      through: (other: Lens) => factsFor(trail, other),
      analyse<T>(analysis: Analysis<T>): T {
        const computed = conclusionOf(analysis, lens);
        trail.uses.add(computed.trail);
        return computed.value as T;
      },
    };
    for (const subject of Object.keys(SUBJECTS) as Subject[]) {
      const get = () => {
        const computed = lookUp(subject, lens);
        trail.uses.add(computed.trail);
        return computed.value;
      };
      Object.defineProperty(facts, subject, { get });
    }
    return facts as Facts;
  }

  const conclusions = memoize((_analysis: Analysis<unknown>) => new Map<string, Computed>());

  function conclusionOf(analysis: Analysis<unknown>, lens: Lens): Computed {
    const key = [lens.agent, lens.scope].join('\0');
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

  function lookUp(subject: Subject, lens: Lens): Computed {
    const definition: FactDefinition<unknown> = SUBJECTS[subject];
    const isWhole = !definition.narrow || (lens.scope === '' && lens.agent === undefined);
    const key = isWhole ? subject : [subject, lens.agent, lens.scope].join('\0');
    const cached = cache.get(key);
    if (cached === 'computing') throw new Error(`The fact "${subject}" depends on itself.`);
    if (cached) return cached;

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
    const context: ReadContext = { files: facts.files, facts, knowledge, snapshot, now, diagnostics, through };
    cache.set(key, 'computing');
    const stop = stopwatch?.start('fact', subject);
    try {
      const value = isWhole ? definition.read(context) : definition.narrow?.(facts[subject], lens, context);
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

  const notes = observations.notes.map((message): Diagnostic => ({ kind: 'unseen', path: '.', message }));
  const boundary = once(() => [...notes, ...boundaryOf(snapshot)]);
  return {
    view,
    opened: fileStore.opened,
    diagnostics: () => [...boundary(), ...fileStore.diagnostics()].map((it) => maskFields(it, ['message'])),
  };
}

function unreadBehind(start: Trail): Unread[] {
  const reached = new Set([start]);
  for (const trail of reached) {
    for (const used of trail.uses) reached.add(used);
  }
  return [...reached].flatMap(({ subject, unseen }) => [...unseen].map((path) => ({ path, subject })));
}

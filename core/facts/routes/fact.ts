import { lazily, memoize } from '../../collections.js';
import type { GuidanceDocument } from '../guidance/types.js';
import type { FactDefinition } from '../types.js';
import { readAreaChecks, readChecks } from './area-checks.js';
import { readChangeRoutes } from './change-routes.js';
import { readCutOffs } from './cut-offs.js';
import { readDependencyMaps } from './dependencies.js';
import { readBoundaries, readEntrypoints } from './entrypoints.js';
import { readGeneratedNotes } from './generated-notes.js';
import { readMap, readMapEntries } from './map.js';
import { createReading, type Reading } from './reading.js';
import { readRiskPaths } from './risk-paths.js';
import { readConcreteRisks, readEscalations, readGenericAdvice } from './risks.js';
import { readRoutedChecks } from './routed-checks.js';
import { readTies } from './ties.js';
import type { Routes } from './types.js';

export const routes: FactDefinition<Routes> = {
  read: (context) => createRoutes(createReading(context, context.facts.guidance, { scope: '' })),
  narrow(_whole, lens, context) {
    const facts = context.through({ scope: lens.scope }, 'commands', 'ci');
    return createRoutes(createReading({ ...context, facts }, context.through(lens, 'guidance').guidance, lens));
  },
};

function createRoutes(reading: Reading): Routes {
  const entriesOf = memoize((document: GuidanceDocument) => readMapEntries(reading, document));
  const all: Routes = lazily<Routes>({
    entrypoints: () => readEntrypoints(reading, entriesOf),
    cutOffs: () => readCutOffs(reading),
    boundaries: () => readBoundaries(reading, all.entrypoints),
    map: () => readMap(reading, entriesOf),
    generatedNotes: () => readGeneratedNotes(reading, all.map),
    dependencyMaps: () => readDependencyMaps(reading, all.map),
    concreteRisks: () => readConcreteRisks(reading),
    genericAdvice: () => readGenericAdvice(reading),
    riskPaths: () => readRiskPaths(reading, () => all.routedChecks),
    changeRoutes: () => readChangeRoutes(reading),
    ties: () => readTies(reading),
    escalations: () => readEscalations(reading),
    checks: () => readChecks(reading),
    areaChecks: () => readAreaChecks(reading, all.ties, all.checks),
    routedChecks: () => readRoutedChecks(reading),
  });
  return all;
}

import { lazily } from '../../core/collections.js';
import { readRiskPaths } from '../../rules/change-safety/shared/risk-paths.js';
import { readDependencyMaps } from '../../rules/context-map/boundary-map/dependency-maps.js';
import { readGeneratedNotes } from '../../rules/context-map/boundary-map/generated-notes.js';
import { readMap } from '../../rules/context-map/boundary-map/map.js';
import { namesLoop } from '../../rules/context-map/no-execution-loop/loop.js';
import { readChangeRoutes } from '../../rules/context-map/risk-route/change-routes.js';
import { readEscalations } from '../../rules/context-map/risk-route/escalations.js';
import { readConcreteRisks } from '../../rules/context-map/risk-route/risks.js';
import { entrypointsOf } from '../../rules/context-map/shared/entrypoints.js';
import { readingOf } from '../../rules/context-map/shared/reading.js';
import { tiesOf } from '../../rules/context-map/shared/ties.js';
import { contentsOf } from '../../rules/context-map/task-entrypoint/contents.js';
import { readAreaChecks, readChecks } from '../../rules/fast-feedback/affected-routing/area-checks.js';
import { factsOf } from './facts.js';

/** What the rules make of the guidance in `files`, for tests of single wordings that no level would tell apart. */
export async function conclusionsOf(files, options = {}) {
  const facts = await factsOf(files, options);
  const reading = readingOf(facts);
  const readers = {
    entrypoints: () =>
      entrypointsOf(facts).map((one) => ({ ...contentsOf(one, facts), hasLoop: namesLoop(reading, one) })),
    map: () => readMap(facts),
    generatedNotes: () => readGeneratedNotes(reading, readMap(facts)),
    dependencyMaps: () => readDependencyMaps(reading, readMap(facts)),
    concreteRisks: () => readConcreteRisks(reading),
    changeRoutes: () => readChangeRoutes(reading),
    escalations: () => readEscalations(reading),
    riskPaths: () => readRiskPaths(reading),
    ties: () => tiesOf(facts),
    areaChecks: () => readAreaChecks(reading, tiesOf(facts), readChecks(reading)),
  };
  return lazily<{ [Name in keyof typeof readers]: ReturnType<(typeof readers)[Name]> }>(readers);
}

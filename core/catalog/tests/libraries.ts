// Libraries that turn a test into a rule check, by what a test that uses one holds.
import { list } from '../tools/rows.js';

export const ARCHITECTURE_LIBRARIES =
  list(`com.tngtech.archunit, NetArchTest, ArchUnitNET, com.lemonappdev.konsist, pytest_archon,
  pytestarch, ApplicationModules.of, tsarch, PHPat`);
export const API_SNAPSHOTS = /\bPublicApiGenerator\b|\bpublic_api::/;
export const ARCHITECTURE_TEST = /^arch\(/m;

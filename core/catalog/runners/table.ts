import { cake } from './cake.js';
import { cargoMake } from './cargo-make.js';
import { composer } from './composer.js';
import { deno } from './deno.js';
import { invoke } from './invoke.js';
import { just } from './just.js';
import { mage } from './mage.js';
import { makeRunner } from './make.js';
import { melos } from './melos.js';
import { mise } from './mise.js';
import { lerna, nx, turbo } from './monorepo.js';
import { nix } from './nix.js';
import { nox } from './nox.js';
import { npm, vitePlus, yarnRun } from './npm.js';
import { concurrently, runAll, serverAndTest } from './parallel.js';
import { hatch, pdm, pipenv, pixi, poe } from './pyproject.js';
import { rake } from './rake.js';
import { taskfile } from './taskfile.js';
import { tox } from './tox.js';
import type { TaskRunner } from './types.js';

export const TASK_RUNNERS: readonly TaskRunner[] = [
  npm,
  yarnRun,
  vitePlus,
  turbo,
  nx,
  lerna,
  runAll,
  concurrently,
  serverAndTest,
  deno,
  makeRunner,
  just,
  taskfile,
  mise,
  tox,
  nox,
  invoke,
  poe,
  pdm,
  hatch,
  pipenv,
  pixi,
  rake,
  composer,
  mage,
  melos,
  cake,
  cargoMake,
  nix,
];

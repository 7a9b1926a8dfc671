import type { TaskRunner } from '../runners/types.js';
import { cargo } from './cargo.js';
import { clojure } from './clojure.js';
import { cmake } from './cmake.js';
import { gradle } from './gradle.js';
import { maven } from './maven.js';
import { mix } from './mix.js';
import { msbuild } from './msbuild.js';

export const BUILD_TOOLS: readonly TaskRunner[] = [gradle, maven, msbuild, cargo, mix, cmake, clojure];

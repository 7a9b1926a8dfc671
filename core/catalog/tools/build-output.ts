// The customary names of what builds, tests and installs leave behind.
import { wordSet } from '../../text.js';

const BUILD_OUTPUT = wordSet(`dist build out target bin obj lib coverage node_modules .cache .next .turbo _build .build
  .venv __pycache__ .pytest_cache .mypy_cache .tox htmlcov zig-out .zig-cache .terraform .pio`);
const LEFTOVER_NAME = /^\.?(?:te?mp|logs?|venv|vendor|output|gen(?:erated)?|core)$|cache|coverage|^\.DS_Store$/i;
const LEFTOVER_ENDINGS = wordSet(`a d o la lo obj so dylib dll exe pyc pyo pyd class jar war beam gem whl egg egg-info
  tsbuildinfo log out tmp bak orig gcda gcno gcov dSYM tgz gz zip db sqlite sqlite3`);

export const isBuildOutput = (path: string): boolean =>
  !/^[/~$]/.test(path) && (path.endsWith('.o') || path.split('/').some((name) => BUILD_OUTPUT.has(name)));

/** Wider than build output, and so too weak to say by itself what a command is for. */
export const mayBeLeftover = (path: string): boolean =>
  isBuildOutput(path) ||
  path.endsWith('~') ||
  LEFTOVER_ENDINGS.has(/\.([\w-]+)\/?$/.exec(path)?.[1] ?? '') ||
  path.split('/').some((name) => LEFTOVER_NAME.test(name));

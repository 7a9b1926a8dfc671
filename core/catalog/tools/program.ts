import { baseName } from '../../paths.js';
import { TOOL_ALIASES } from './built-in.js';

const ALIASES = new Map([
  ...TOOL_ALIASES,
  ['gradlew', 'gradle'],
  ['mvnw', 'mvn'],
  ['mvnd', 'mvn'],
  ['bazelisk', 'bazel'],
  ['tofu', 'terraform'],
  ['terragrunt', 'terraform'],
  ['platformio', 'pio'],
  ['podman', 'docker'],
  ['nerdctl', 'docker'],
  ['podman-compose', 'docker-compose'],
  ['py', 'python'],
  ['pypy', 'python'],
  ['nodejs', 'node'],
  ['cross', 'cargo'],
  ['oc', 'kubectl'],
  ['sls', 'serverless'],
  ['flyctl', 'fly'],
]);

const LAUNCHER_SUFFIX = /\.(?:exe|cmd|bat|phar)$/;
const VERSION_SUFFIX = /-?\d[\d.]{0,12}$/;
const MODULE_MAJOR = /\/v\d+$/;
/** `owner/name` is known only as a whole: `docker/build` is not the program `build`. */
const ACTION_OR_ORB = /^[\w-]+\/[\w-]+$/;
const PROGRAM_FOLDER = /^(?:s?bin|exe|scripts?|tools?|build|hack)\//;

/** The names that the table may know a program by, most exact first: `./bin/Clang-Format-18.exe` is `clang-format`. */
export function programNames(program: string): string[] {
  const path = program.toLowerCase().replaceAll('\\', '/');
  const at = path.indexOf('@', 1);
  const whole = (at === -1 || path[at - 1] === '/' ? path : path.slice(0, at)).replace(MODULE_MAJOR, '');
  if (ACTION_OR_ORB.test(whole) && !PROGRAM_FOLDER.test(whole)) return [whole];
  const base = baseName(whole).replace(LAUNCHER_SUFFIX, '');
  return [whole, base, base.replace(VERSION_SUFFIX, '')].map((name) => ALIASES.get(name) ?? name);
}

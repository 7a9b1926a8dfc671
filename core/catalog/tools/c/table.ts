import { unique } from '../../../collections.js';
import type { Files } from '../../../syntax/files.js';
import { flagValues, hasFlag, operandsOf } from '../arguments.js';
import { does, doesWith, failsOnlyWith, formatter, idle, printingFormatter, testRunner } from '../rows.js';
import { activeLines, findUpwards } from '../settings.js';
import type { Effect, Invocation, ToolEntry, ToolVerdict } from '../types.js';
import { clangFormat } from './clang-format.js';
import { clangTidy } from './clang-tidy.js';
import { cmakeFormat } from './cmake-format.js';

const WARNINGS_AS_ERRORS =
  /-Werror(?![=\w-])|\/WX\b|WARNING_AS_ERROR[= ](?:ON|TRUE|1)|werror=true|--(?:enable-)?werror/;

/** A flag inside a condition is usually behind an option that is off, so only an unindented line counts. */
function judgeBuild(...buildFiles: string[]) {
  return (call: Invocation, files: Files): ToolVerdict => {
    const lines = activeLines(files, findUpwards(call, files, buildFiles).at(-1));
    const always = lines.filter((line) => !/^\s/.test(line) || line.includes('default_options'));
    const settings = [...call.argv, call.env.CFLAGS ?? '', call.env.CXXFLAGS ?? '', ...always];
    return {
      effects: settings.some((text) => WARNINGS_AS_ERRORS.test(text)) ? ['build', 'strict-compile'] : ['build'],
    };
  };
}

/** A project's own switch for it, such as `SHOP_WERROR`. */
const STRICT_OPTION = /(?:^|_)(?:WERROR|WARNINGS?_AS_ERRORS?|FATAL_WARNINGS)(?::BOOL)?=(?:ON|TRUE|YES|1)$/i;

/** The cache variables of the preset that a call names, as `NAME=value`. */
function presetVariables(call: Invocation, files: Files): string[] {
  const names = new Set(flagValues(call, '--preset'));
  const [path] = names.size > 0 ? findUpwards(call, files, ['CMakePresets.json']) : [];
  const presets = path === undefined ? [] : files.json(path).get('configurePresets').items();
  const values = new Map<string, unknown>();
  for (const name of names) {
    const preset = presets.find((each) => each.get('name').string() === name);
    for (const parent of preset?.get('inherits').strings() ?? []) names.add(parent);
    for (const [key, node] of preset?.get('cacheVariables').entries() ?? []) {
      if (!values.has(key)) values.set(key, node.get('value').value ?? node.value);
    }
  }
  return [...values].map(([key, value]) => `${key}=${value}`);
}

function judgeCmake(call: Invocation, files: Files): ToolVerdict {
  const options = [...call.argv.map((word) => word.replace(/^-D/, '')), ...presetVariables(call, files)];
  const isStrict = options.some((option) => STRICT_OPTION.test(option) || WARNINGS_AS_ERRORS.test(option));
  return isStrict ? { effects: ['build', 'strict-compile'] } : judgeBuild('CMakeLists.txt')(call, files);
}

const GENERATED_TARGETS = new Map<string, Effect>([
  ['all', 'build'],
  ['check', 'test'],
  ['test', 'test'],
  ['distcheck', 'test'],
  ['clean', 'clean'],
  ['distclean', 'clean'],
]);

/** The standard targets of a Makefile that Automake or CMake will write. */
function judgeGeneratedMakefile(call: Invocation, files: Files): ToolVerdict | undefined {
  if (findUpwards(call, files, ['Makefile.am', 'CMakeLists.txt']).length === 0) return undefined;
  const targets = operandsOf(call).filter((word) => /^[a-z][\w./-]{0,80}$/.test(word));
  return {
    effects: unique((targets.length > 0 ? targets : ['all']).flatMap((name) => GENERATED_TARGETS.get(name) ?? [])),
  };
}

export const C: readonly ToolEntry[] = [
  clangTidy,
  clangFormat,
  cmakeFormat,

  testRunner('ctest, meson test, ninja test, ninja check, xmake test, ceedling, pio test', {
    filters: '-R, --tests-regex',
  }),
  does('test', 'afl-fuzz, honggfuzz', { layer: 'fuzz' }),
  doesWith('--target test, --target check, -t test', 'test', 'cmake'),
  doesWith('--target clean, -t clean', 'clean', 'cmake, ninja'),
  doesWith('--target clean, -t clean, --target fullclean, -t fullclean', 'clean', 'pio run'),
  does('install', 'pio pkg install, pio lib install'),
  does('lint', 'pio check', { refine: (call) => ({ advisory: !hasFlag(call, '--fail-on-defect') }) }),
  does('clean', 'ninja clean, bazel clean, xmake clean'),
  doesWith('-E, -P, --install', [], 'cmake'),
  does('build', 'cmake', { refine: judgeCmake }),
  does('build', 'meson', { refine: judgeBuild('meson.build') }),
  does('build', 'cc, c++, gcc, g++, clang, clang++, cl, configure', { refine: judgeBuild() }),
  does('build', 'ninja, scons, xmake, autoreconf, pio run, idf.py build, west build'),
  does([], 'make, gmake', { refine: judgeGeneratedMakefile }),
  does('install', 'conan install, vcpkg install'),
  does('publish', 'conan upload'),
  ...printingFormatter('gersemi, uncrustify', '-i, --in-place, --replace', '--check'),
  ...formatter('astyle', '--diff, --dry-run'),
  does('lint', 'cppcheck', { ...failsOnlyWith('--error-exitcode'), remedy: 'Add `--error-exitcode=1`' }),
  does('lint', 'scan-build', { refine: (call) => ({ advisory: !hasFlag(call, '--status-bugs') }) }),
  does('lint', 'cpplint, cmake-lint, cmakelint, include-what-you-use, iwyu_tool.py, infer run, checkpatch.pl'),
  does('sast', 'flawfinder, cov-build'),
  does('api-check', 'abidiff, abi-compliance-checker'),
  does('generate', 'bison, flex, re2c, ragel, gperf, swig'),
  testRunner('bazel test, bazel coverage, buck2 test, pants test', { filters: '--test_filter' }),
  does('affected', 'bazel query, bazel cquery, bazel-diff, target-determinator, buck2 uquery'),
  doesWith('--changed-since', 'affected', 'pants'),
  does('build', 'bazel build, buck2 build, pants package'),
  does('run', 'bazel run'),
  does('lint', 'pants lint'),
  does('type-check', 'pants check'),
  does('fix', 'pants fmt, pants fix'),
  idle('bazel info'),
  ...formatter('buildifier', '--mode check, -mode check, --mode diff, -mode diff'),
];

import { baseName, childPath, directoryOf } from '../../../paths.js';
import { captures, manifestsNamed } from '../support.js';
import type { Ecosystem } from '../types.js';
import { pinnedDownloads } from './cmake-downloads.js';
import { imports } from './imports.js';
import { PLATFORM_VERSION, PLATFORMIO_MANIFEST, pinnedPackages, readPlatformIo } from './platformio.js';

/** Only the top file of a build declares a project. Those in its subfolders are parts of it. */
const BUILD_SYSTEMS = [
  {
    manifest: 'CMakeLists.txt',
    tool: 'cmake',
    project: /^[ \t]{0,16}project ?\(\s{0,40}"?([^\s")]+)/im,
    dependency: /\bfind_package ?\(([\w-]+)/gi,
    commands: { install: 'cmake -B build', build: 'cmake --build build', test: 'ctest --test-dir build' },
  },
  {
    manifest: 'meson.build',
    tool: 'meson',
    project: /^project ?\(\s{0,40}'([^'\n]+)/m,
    dependency: /\bdependency\('([^'\n]+)/g,
    commands: { install: 'meson setup build', build: 'meson compile -C build', test: 'meson test -C build' },
  },
  {
    manifest: 'configure.ac',
    tool: 'make',
    project: /^AC_INIT\(\[?([^\],)\n]*)/m,
    dependency: /\bAC_CHECK_LIB\(\[?([\w-]+)/g,
    commands: { install: 'autoreconf -i', build: 'make', test: 'make check' },
  },
];

/** Without one of these, Automake's `make check` only builds. */
const AUTOMAKE_TESTS = /\b(?:TESTS|SUBDIRS|DEJATOOL|check-local|include) ?[ +=:]|^check:/m;

export const c: Ecosystem = {
  id: 'c',
  extensions: ['.c', '.h', '.cc', '.cpp', '.cxx', '.hh', '.hpp', '.cu', '.ino'],
  manifests: manifestsNamed(PLATFORMIO_MANIFEST, ...BUILD_SYSTEMS.map(({ manifest }) => manifest)),
  read(path, files) {
    if (baseName(path) === PLATFORMIO_MANIFEST) return readPlatformIo(path, files);
    const system = BUILD_SYSTEMS.find(({ manifest }) => manifest === baseName(path));
    const text = files.text(path) ?? '';
    const project = system?.project.exec(text);
    if (!system || !project) return undefined;
    const packages = files.json(childPath(directoryOf(path), 'vcpkg.json')).get('dependencies');
    const dependencies = [...captures(text, system.dependency), ...packages.strings()];
    const automake = system.tool === 'make' ? files.peek(childPath(directoryOf(path), 'Makefile.am')) : undefined;
    const hasTests = automake === undefined || AUTOMAKE_TESTS.test(automake);
    const commands = hasTests ? system.commands : { ...system.commands, test: undefined };
    return { name: project[1], tool: system.tool, dependencies, commands };
  },
  usesSystemPackages: true,
  runtimes: {
    known: [
      { name: 'C or C++', tools: ['clang', 'gcc'] },
      { name: 'PlatformIO platform', tools: [] },
    ],
    fields: [
      ['CMakeLists.txt', 'C or C++', 'minimum', /(?:\bCMAKE_C(?:XX)?_STANDARD |\bc(?:xx)?_std_)(\d+)/],
      PLATFORM_VERSION,
    ],
    incomparable: true,
  },
  tests: { inOwnProjects: true },
  exactVersions: (project, files) => (project.tool === 'pio' ? pinnedPackages : pinnedDownloads)(project, files),
  lockfiles: [
    ['conan.lock', /"requires"|"nodes"/],
    ['vcpkg.json', /"builtin-baseline"/],
    ['vcpkg-configuration.json', /"baseline"/],
    ['conanfile.txt', /^[\w-]+\/\d/m],
    // These lock system libraries, which is what a C project without a package manager depends on.
    ['flake.lock', /"narHash"/],
    ['pixi.lock', /^packages:/m],
  ],
  imports,
  advice: {
    runtime: 'a compiler version or language standard',
    pinning: 'a Nix or Conan lockfile, or a vcpkg baseline',
    linter: 'clang-tidy, or `-Werror`',
    scanner: 'CodeQL or Semgrep',
    formatter: '`clang-format -i`',
  },
};

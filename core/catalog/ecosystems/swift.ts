import { baseName, directoryOf } from '../../paths.js';
import { captures, manifestsNamed } from './support.js';
import type { Ecosystem } from './types.js';

const PACKAGE_URL = /(?:\burl: ?|repositoryURL = )"([^"\n]+)"/g;
const XCODE_COMMANDS = { build: 'xcodebuild build', test: 'xcodebuild test' };
const SWIFT_COMMANDS = { install: 'swift package resolve', build: 'swift build', test: 'swift test' };

export const swift: Ecosystem = {
  id: 'swift',
  extensions: ['.swift', '.m', '.mm'],
  manifests: manifestsNamed('Package.swift', 'project.pbxproj'),
  read(path, files) {
    const text = files.text(path) ?? '';
    const dependencies = captures(text, PACKAGE_URL).map((url) => baseName(url).replace(/\.git$/, ''));
    if (text.includes('PBXProject')) return { tool: 'xcodebuild', dependencies, commands: XCODE_COMMANDS };
    if (!text.includes('Package(')) return undefined;
    const name = /Package\(\s{0,40}name: ?"([^"\n]+)/.exec(text)?.[1];
    return { name, tool: 'swift', dependencies, commands: SWIFT_COMMANDS };
  },
  // Xcode keeps its manifest one folder down.
  folderOf: (manifest) => directoryOf(manifest.endsWith('.pbxproj') ? directoryOf(manifest) : manifest),
  projectMarkers: ['Package.swift'],
  vendoredFolders: ['pods'],
  runtimes: {
    known: [{ name: 'Swift', tools: ['swift'], files: ['.swift-version'], inComment: true }],
    fields: [['Package.swift', 'Swift', 'minimum', /swift-tools-version: ?([\d.]+)/]],
    fieldsByEnding: [['.pbxproj', 'Swift', 'minimum', /SWIFT_VERSION = ([\d.]+)/]],
    incomparable: true,
  },
  tests: { inOwnProjects: true },
  // Swift writes no lockfile for a package that depends on nothing.
  exactVersions: ({ tool, dependencies, location }) =>
    tool === 'swift' && dependencies.length === 0 ? location.path : undefined,
  strayLockfiles: ({ tool }, files) =>
    tool === 'xcodebuild' ? files.named('Package.resolved').filter(files.isOwn) : [],
  lockfiles: [
    ['Package.resolved', /"revision"/],
    ['Podfile.lock', /^PODS:/m],
  ],
  advice: {
    runtime: '`.swift-version`',
    pinning: 'Package.resolved',
    linter: 'SwiftLint',
    scanner: 'Gitleaks',
    formatter: '`swiftformat .`',
    clean: 'swift package clean',
  },
};

import { baseName } from '../../paths.js';
import { captures, type EcosystemReader, manifestsNamed } from './support.js';

const PACKAGE_URL = /(?:\burl: ?|repositoryURL = )"([^"\n]+)"/g;
const XCODE_COMMANDS = { build: 'xcodebuild build', test: 'xcodebuild test' };
const SWIFT_COMMANDS = { install: 'swift package resolve', build: 'swift build', test: 'swift test' };

export const swift: EcosystemReader = {
  ecosystem: 'swift',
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
};

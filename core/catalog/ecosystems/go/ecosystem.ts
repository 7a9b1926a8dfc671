import { childPath } from '../../../paths.js';
import { captures, type EcosystemReader, existingFolders, manifestsNamed } from '../support.js';

const MODULE = /^module[ \t]+"?([^\s"]+)/m;
const DIRECT_REQUIREMENT = /^(?:require)?[ \t]{1,8}(\S+) v\d\S*[ \t]*$/gm;
const USED_FOLDER = /^(?:use)?[ \t]{1,8}"?(\.[^\s"]*|\w[\w./-]*)/gm;

export const go: EcosystemReader = {
  ecosystem: 'go',
  extensions: ['.go'],
  manifests: manifestsNamed('go.mod', 'go.work'),
  read(path, files) {
    const text = files.text(path) ?? '';
    const name = MODULE.exec(text)?.[1];
    if (name === undefined && !/^use\b/m.test(text)) return undefined;
    const commands = { install: 'go mod download', build: 'go build ./...', test: 'go test ./...' };
    return { name, tool: 'go', dependencies: captures(text, DIRECT_REQUIREMENT), commands };
  },
  members(directory, files) {
    const text = files.text(childPath(directory, 'go.work')) ?? '';
    return existingFolders(files, directory, captures(text, USED_FOLDER));
  },
};

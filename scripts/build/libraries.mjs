// The bundle holds copies of its libraries, so it must list them and carry their licences.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

export function bundledLibraries(root, metafile) {
  const folders = new Set(Object.keys(metafile.inputs).flatMap((input) => PACKAGE_FOLDER.exec(input)?.[0] ?? []));
  const libraries = [...folders].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
    const file = readdirSync(join(root, folder)).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file ? readFileSync(join(root, folder, file), 'utf8').trim() : '';
    return [`${name} ${version}`, { name, version, license, text }];
  });
  const byRelease = new Map(libraries);
  return [...byRelease.keys()].sort().map((release) => byRelease.get(release));
}

export function licenceNotices(libraries) {
  const notices = libraries.map(({ name, version, license, text }) => `${name} ${version} (${license})\n\n${text}\n`);
  // Git would convert the line ends of some licences, and a release would no longer hold the bytes that were built.
  return notices.join('\n---\n\n').replaceAll('\r\n', '\n');
}

/** In CycloneDX, which audit tools read. */
export function billOfMaterials(libraries) {
  const components = libraries.map(({ name, version, license }) => ({
    type: 'library',
    name,
    version,
    purl: `pkg:npm/${name.replace('@', '%40')}@${version}`,
    licenses: [{ expression: license }],
  }));
  return `${JSON.stringify({ bomFormat: 'CycloneDX', specVersion: '1.5', version: 1, components }, null, 2)}\n`;
}

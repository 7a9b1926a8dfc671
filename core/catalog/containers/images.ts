import { withoutComments } from '../../syntax/comments.js';
import type { Files } from '../../syntax/files.js';
import { lineFinder } from '../../text.js';
import { readDockerfile } from './dockerfile.js';

const TOOL = '([a-z]{1,20})';
/** It also matches a list, an expression and a version file, which give no single version. */
const SETUP_INPUT = new RegExp(String.raw`\b${TOOL}[-_]version(?:-file)?: ?["']?([^\s"',}]*)`, 'g');
const PUBLISHER = String.raw`(?:cimg/|[\w.]{1,40}/devcontainers/(?:\w{1,12}-)?)?`;
/** A dev container's tag may start with the version of the image itself. */
const TAGGED = String.raw`${PUBLISHER}${TOOL}:(?:\d-(?=\d))?([^\s"'-]*)`;
const IMAGE = new RegExp(`^${TAGGED}`);
const IMAGE_KEY = new RegExp(String.raw`\bimage"?: ["']?${TAGGED}`, 'g');

export interface RequestedVersion {
  tool: string;
  version: string;
  line: number;
}

/** The versions that the set-up steps and the images in a CI file or a dev container ask for. */
export function versionsInSettings(files: Files, path: string): RequestedVersion[] {
  const text = withoutComments(files.text(path) ?? '', 'whole-line');
  const lineOf = lineFinder(text);
  const matches = [...text.matchAll(SETUP_INPUT), ...text.matchAll(IMAGE_KEY)];
  return matches.map(({ 1: tool = '', 2: version = '', index }) => ({ tool, version, line: lineOf(index) }));
}

/** The versions of the images that a Dockerfile builds on. It is parsed only when it names one of the `tools`. */
export function versionsInDockerfile(files: Files, path: string, tools: readonly string[]): RequestedVersion[] {
  if (!tools.some((tool) => files.text(path)?.includes(`${tool}:`))) return [];
  return readDockerfile(files, path, /from/i).stages.flatMap(({ image, line }) => {
    const [, tool, version = ''] = IMAGE.exec(image) ?? [];
    return tool ? { tool, version, line } : [];
  });
}

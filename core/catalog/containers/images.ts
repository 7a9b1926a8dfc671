const TOOL = '([a-z]{1,20})';
/** It also matches a list, an expression and a version file, which give no single version. */
const SETUP_INPUT = new RegExp(String.raw`\b${TOOL}[-_]version(?:-file)?: ?["']?([^\s"',}]*)`, 'g');
const PUBLISHER = String.raw`(?:cimg/|[\w.]{1,40}/devcontainers/(?:\w{1,12}-)?)?`;
/** A dev container's tag may start with the version of the image itself. */
const IMAGE = new RegExp(String.raw`(?:^FROM|\bimage"?:) ["']?${PUBLISHER}${TOOL}:(?:\d-(?=\d))?([^\s"'-]*)`, 'gm');

/** The tools whose version a CI step, an image or a container asks for in this text. */
export const requestedVersions = (text: string) =>
  [...text.matchAll(SETUP_INPUT), ...text.matchAll(IMAGE)].map(({ 1: tool = '', 2: version = '', index }) => ({
    tool,
    version,
    index,
  }));

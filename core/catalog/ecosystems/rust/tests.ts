import { childPath } from '../../../paths.js';
import type { Files } from '../../../syntax/files.js';
import type { Project } from '../types.js';

const TEST_MODULE = /^#\[cfg\(test\)\]\n(?:#\[.{1,200}\n){0,4}(?:pub(?:\(\w{1,9}\))? )?mod \w{1,80} \{$/gm;
const NETWORK_FEATURE = /network|online|internet|remote|live|registry|crates-io|pypi/;

export function withoutInlineTests(text: string): string {
  if (!text.includes('#[cfg(test)]')) return text;
  const kept: string[] = [];
  let from = 0;
  for (const { index } of text.matchAll(TEST_MODULE)) {
    if (index < from) continue;
    kept.push(text.slice(from, index));
    const close = text.indexOf('\n}\n', index);
    from = close === -1 ? text.length : close + '\n}\n'.length;
  }
  return `${[...kept, text.slice(from)].join('').trimEnd()}\n`;
}

/** Cargo turns tests on by feature, so a default feature can tie them to a hosted service. */
export function defaultNetworkFeature({ directory }: Project, files: Files) {
  const features = files.toml(childPath(directory, 'Cargo.toml')).get('features');
  const enabled = new Set(['default']);
  for (const name of enabled) for (const implied of features.get(name).strings()) enabled.add(implied);
  const name = [...enabled].find((feature) => /\btests?\b/.test(feature) && NETWORK_FEATURE.test(feature));
  return name === undefined ? undefined : { name, location: features.get(name).location };
}

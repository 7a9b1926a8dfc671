import type { Ci, CiSystem } from '../../catalog/ci/types.js';
import type { Host } from '../../catalog/hosts/types.js';
import { childPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { lineMatching } from '../../text.js';

const GUIDE = /^(?:readme|contributing)(?:\.(?:md|markdown|rst|adoc|txt))?$/i;

/** A name alone may be a feature of the product, so the sentence must say that the project is checked there. */
function statementAbout(title: string): RegExp {
  const subject = '(?:our CI|^CI|[.] CI|continuous integration|pull requests?|merge requests?|every change)';
  const verb = '(?:runs?|built|tested|checked|verified|validated|hosted)';
  const name = title.replace(/\W/g, '.');
  return new RegExp(`${subject}[^.\\n]{1,40}\\b${verb} (?:on|in|by|with) [^.\\n]{0,24}\\b${name}\\b`, 'im');
}

/** Of the systems that have no job here, those that the README or CONTRIBUTING names or a file gives away. */
export function systemsElsewhere(files: Files, jobless: readonly CiSystem[], hosts: readonly Host[]): Ci['elsewhere'] {
  const folders = ['', ...hosts.flatMap(({ folder }) => folder ?? []), 'docs'];
  const guides = folders
    .flatMap((folder) =>
      files
        .children(folder)
        .filter((name) => GUIDE.test(name))
        .map((name) => childPath(folder, name)),
    )
    .map((path) => ({ path, text: files.peek(path) ?? '' }));

  const absent = jobless.filter((system) => !(system.read && system.files?.some(files.exists)));
  return absent.flatMap(({ id, title, address, marker }) => {
    if (!address && !marker) return [];
    for (const { path, text } of guides) {
      const stated = text.includes(title) ? lineMatching(text, statementAbout(title)) : undefined;
      const line = (address && lineMatching(text, address)) ?? stated;
      if (line) return [{ id, title, location: { path, line } }];
    }
    const line = marker && lineMatching(files.peek(marker.path) ?? '', marker.content);
    return marker && line ? [{ id, title, location: { path: marker.path, line } }] : [];
  });
}

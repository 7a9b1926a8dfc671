import type { Ci } from '../../catalog/ci/types.js';
import { childPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { lineMatching } from '../../text.js';

interface KnownSystem {
  title: string;
  /** What the address of one of its builds or badges holds. */
  address: RegExp;
  /** Its configuration, whether or not a reader understands it. */
  files?: readonly string[];
  /** A file that only this system reads, although its jobs are defined elsewhere. */
  marker?: { path: string; content: RegExp };
}

const SYSTEMS: readonly KnownSystem[] = [
  { title: 'Jenkins', address: /\/buildStatus\/icon|\/badge\/icon|shields\.io\/jenkins/, files: ['Jenkinsfile'] },
  { title: 'Buildkite', address: /badge\.buildkite\.com|shields\.io\/buildkite/, files: ['.buildkite'] },
  { title: 'CircleCI', address: /circleci\.com\/(?:gh|bb|status-badge)\//, files: ['.circleci'] },
  { title: 'Azure Pipelines', address: /\/_apis\/build\/status|\/_build\/latest/ },
  { title: 'GitLab CI', address: /\/pipeline\.svg/, files: ['.gitlab-ci.yml'] },
  { title: 'Travis CI', address: /travis-ci\.(?:com|org)\//, files: ['.travis.yml'] },
  { title: 'TeamCity', address: /\/statusIcon|shields\.io\/teamcity/ },
  { title: 'AppVeyor', address: /ci\.appveyor\.com\// },
  { title: 'Cirrus CI', address: /cirrus-ci\.com\/github\// },
  { title: 'Prow', address: /\/\/prow\./, marker: { path: 'OWNERS', content: /^ {0,8}approvers:/m } },
  { title: 'Buildbot', address: /\/\/buildbot\./ },
  { title: 'Zuul', address: /\/\/zuul\./ },
  { title: 'LUCI', address: /\/\/ci\.chromium\.org/ },
  { title: 'Concourse', address: /\/api\/v1\/teams\/[\w-]{1,60}\/pipelines/ },
];

const FOLDERS = ['', '.github', 'docs'];
const GUIDE = /^(?:readme|contributing)(?:\.(?:md|markdown|rst|adoc|txt))?$/i;

/** A name alone may be a feature of the product, so the sentence must say that the project is checked there. */
function statementAbout(title: string): RegExp {
  const subject = '(?:our CI|^CI|[.] CI|continuous integration|pull requests?|merge requests?|every change)';
  const verb = '(?:runs?|built|tested|checked|verified|validated|hosted)';
  return new RegExp(`${subject}[^.\\n]{1,40}\\b${verb} (?:on|in|by|with) [^.\\n]{0,24}\\b${title}\\b`, 'im');
}

/** The CI systems that the README or CONTRIBUTING names or a file gives away, and that have no job here. */
export function systemsElsewhere(files: Files, present: Ci['systems']): Ci['elsewhere'] {
  const guides = FOLDERS.flatMap((folder) =>
    files
      .children(folder)
      .filter((name) => GUIDE.test(name))
      .map((name) => childPath(folder, name)),
  ).map((path) => ({ path, text: files.peek(path) ?? '' }));

  const absent = SYSTEMS.filter(
    (system) => !present.some(({ title }) => title === system.title) && !system.files?.some(files.exists),
  );
  return absent.flatMap(({ title, address, marker }) => {
    for (const { path, text } of guides) {
      const stated = text.includes(title) ? lineMatching(text, statementAbout(title)) : undefined;
      const line = lineMatching(text, address) ?? stated;
      if (line) return [{ title, location: { path, line } }];
    }
    const line = marker && lineMatching(files.peek(marker.path) ?? '', marker.content);
    return marker && line ? [{ title, location: { path: marker.path, line } }] : [];
  });
}

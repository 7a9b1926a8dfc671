import type { Snapshot } from '../../snapshot/types.js';
import type { Addition } from './types.js';

const LOG = ['log', '--reverse', '--first-parent', '-m', '--diff-filter=A', '--no-renames', '--name-only'];

export function additionsOf({ git, revision }: Snapshot): Addition[] {
  const log = revision && git?.text([...LOG, '--format=%x00%h %cs', '--abbrev=10', revision, '--']);
  return (log?.split('\0') ?? []).filter(Boolean).map((entry) => {
    const [heading = '', ...paths] = entry.split('\n');
    const [commit = '', date = ''] = heading.split(' ');
    return { commit, date, paths: paths.filter(Boolean) };
  });
}

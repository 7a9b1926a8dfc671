import { compareRevisions } from '../../cli/operations/comparison.js';
import { commit, createRepository } from './repository.js';
import { TIDY } from './samples.js';
import { assertValid } from './schemas.js';

export const CI = '.github/workflows/ci.yml';

/** A project whose only check in CI is its tests, and the change that stops running them. */
export const TESTED = { ...TIDY, [CI]: TIDY[CI].replace('      - run: npm run lint\n', '') };
export const UNTESTED = { [CI]: TESTED[CI].replace('npm test', 'echo done') };

/** A repository with `before` in one commit and `change` in the next. */
export function changed(before, change) {
  const root = createRepository(before);
  commit(root, change);
  return root;
}

export async function diffIn(root, request = {}) {
  const { diff } = await compareRevisions({ path: root, base: 'HEAD~1', trust: true, ...request });
  assertValid('diff', JSON.parse(JSON.stringify(diff)));
  return diff;
}

export const diffOf = (before, change, request = {}) => diffIn(changed(before, change), request);

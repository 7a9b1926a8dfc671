import type { Files } from '../../../syntax/files.js';
import { countOf } from '../../../text.js';
import { flagValues } from '../arguments.js';
import { isLiteral, type Selection } from '../selections.js';
import type { Invocation } from '../types.js';

const TAKES_PACKAGE = ['build', 'check', 'clippy', 'test', 'nextest', 'run', 'bench', 'doc', 'fmt'];

/** `-p` may name a dependency too, so a name that any manifest or lockfile holds is taken to exist. */
export function selectionsOfCargo({ argv }: Invocation, files: Files): Selection[] {
  const own = { argv: argv.includes('--') ? argv.slice(0, argv.indexOf('--')) : argv };
  const names = TAKES_PACKAGE.includes(argv[1] ?? '') ? flagValues(own, '-p', '--package').filter(isLiteral) : [];
  const manifests = files.named('Cargo.toml');
  if (manifests.length === 0 || files.submodules.length > 0 || manifests.some(files.isOutOfSight)) return [];
  return names.map((name) => {
    const namesIt = (text = '') =>
      text.includes(`"${name}"`) || text.includes(`'${name}'`) || text.includes(`\n${name} `);
    const selectsAny = [...manifests, ...files.named('Cargo.lock')].some((path) => namesIt(files.peek(path)));
    return { kind: 'package', name, selectsAny, searched: countOf(manifests.length, 'Cargo manifest') };
  });
}

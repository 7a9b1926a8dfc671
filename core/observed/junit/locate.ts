import { ecosystemsOf } from '../../catalog/ecosystems/lookup.js';
import { layerNamedBy } from '../../catalog/tests/layers.js';
import { APPEARANCES } from '../../catalog/tools/built-in.js';
import { INTEGRATION_CLASS, REPORTED_FILE } from '../../catalog/tools/output.js';
import { groupBy, once } from '../../collections.js';
import type { Facts } from '../../facts/types.js';
import type { Layer } from '../../model/taxonomy.js';
import { baseName, childPath, directoryOf } from '../../paths.js';

export interface Placement {
  /** The file or folder of the repository that the name stands for. */
  path?: string;
  /** The name is that of a file, class or package, and the repository has no such thing. */
  isForeign: boolean;
  layer?: Layer;
}

const QUALIFIED_NAME = /^[\w$]+[.\\][\w$.\\]+$/;
const TEST_WORD = /test|spec|IT$/i;
const IMPORT_PATH = /^[\w-]+\.[\w.-]+\/\S+$/;

const stemOf = (path: string): string => baseName(path).replace(/\.\w+$/, '');

/** Finds what a report's names stand for here: `tests/cart.test.ts`, `tests.test_cart`, `com.acme.CartTest`. */
export function createLocator({ files, projects, knowledge }: Facts): (name: string) => Placement {
  const byStem = once(() => groupBy(files.all, stemOf));
  const modules = once(() =>
    projects.all.filter(({ ecosystem, name }) => ecosystemsOf(knowledge).withId(ecosystem)?.reportsImportPaths && name),
  );

  /** A report's paths may start above the repository, or inside a package. */
  function fileNamed(name: string): string | undefined {
    const path = `/${name.replaceAll('\\', '/').replace(/^\.\//, '')}`;
    const alike = files.named(baseName(path));
    return (
      alike.find((other) => path.endsWith(`/${other}`)) ?? alike.find((other) => `/${other}`.endsWith(path)) ?? alike[0]
    );
  }

  function packageNamed(name: string): string | undefined {
    const owner = modules().find((module) => `${name}/`.startsWith(`${module.name}/`));
    return owner && childPath(owner.directory, `${name.slice((owner.name?.length ?? 0) + 1)}/`).replace(/\/$/, '');
  }

  function classNamed(name: string): string | undefined {
    const parts = name.split(/[.$\\]/);
    const candidates = parts.toReversed().flatMap((part) => (TEST_WORD.test(part) && byStem().get(part)) || []);
    return candidates.find((path) => parts.includes(baseName(directoryOf(path)))) ?? candidates[0];
  }

  return (name) => {
    if (APPEARANCES.some(({ inJunit }) => inJunit?.test(name))) return { isForeign: false, layer: 'static' };
    const isFile = REPORTED_FILE.test(name) && !name.includes(' ');
    const path = isFile ? (fileNamed(name) ?? packageNamed(name)) : (packageNamed(name) ?? classNamed(name));
    const isPlace = isFile || IMPORT_PATH.test(name) || (QUALIFIED_NAME.test(name) && TEST_WORD.test(name));
    // The title of a test says what it is about, and not which layer it is in.
    const layer = INTEGRATION_CLASS.test(name) ? 'integration' : layerNamedBy(path ?? (isPlace ? name : ''));
    return { path, isForeign: isPlace && path === undefined, layer };
  };
}

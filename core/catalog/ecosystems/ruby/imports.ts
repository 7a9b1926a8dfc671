import { unique } from '../../../collections.js';
import { directoryOf, joinPath } from '../../../paths.js';
import { captures } from '../support.js';
import type { ImportLanguage } from '../types.js';

const REQUIRE = /^[ \t]{0,16}(?:require|autoload :\w{1,80},)[ (]['"]([^'"\n]{1,300})['"]/gm;
const REQUIRE_RELATIVE = /^[ \t]{0,16}require_relative[ (]['"]([^'"\n]{1,300})['"]/gm;
const CONSTANT = /\b[A-Z]\w*(?:::[A-Z]\w*){0,8}/g;
const LOAD_PATH = /(?:^|\/)(?:lib|app\/\w+(?:\/concerns)?)\//;

/** What a file is required by, such as `shop/line_item` for `app/models/shop/line_item.rb`. */
function featureOf(path: string): string {
  const root = LOAD_PATH.exec(path);
  return path.slice(root ? root.index + root[0].length : 0).replace(/\.rb$/, '');
}

/** The same for `Shop::LineItem` and `shop/line_item`, which is how autoloading ties the two. */
const keyOf = (name: string): string => name.replaceAll('::', '/').replaceAll('_', '').toLowerCase();

export const imports: ImportLanguage = {
  extensions: ['.rb', '.rake'],
  complete: false,
  createReader({ sources }) {
    const fileOf = new Map(sources.map((path) => [keyOf(featureOf(path)), path]));
    return (path, text) => {
      const own = keyOf(featureOf(path));
      const scopes = [`${own}/`, `${directoryOf(own)}/`, ''];
      const declaring = (name: string) => scopes.map((scope) => fileOf.get(scope + keyOf(name))).find(Boolean);
      const constants = unique(text.replace(/^[ \t]{0,40}#.*/gm, '').match(CONSTANT) ?? []);
      return [
        ...captures(text, REQUIRE_RELATIVE).map((name) => joinPath(directoryOf(path), name.replace(/(\.rb)?$/, '.rb'))),
        ...captures(text, REQUIRE).map((name) => fileOf.get(keyOf(name))),
        ...constants.map((name) => declaring(name) ?? declaring(name.split('::', 1)[0] ?? '')),
      ].flatMap((each) => each ?? []);
    };
  },
};

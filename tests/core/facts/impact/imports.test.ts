import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { factsAt, factsOf } from '../../../support/facts.js';
import { commit, createRepository } from '../../../support/repository.js';

/** Checks the edges from one file, forwards and backwards. */
function imports(name, files, from, expected) {
  test(name, async () => {
    const { impact } = await factsOf(files);
    assert.equal(impact.neighboursOf(from).imports, expected);
    for (const path of expected) assert.ok(impact.neighboursOf(path).importers.includes(from), path);
  });
}

const filled = (text, ...paths) => Object.fromEntries(paths.map((path) => [path, text]));

imports(
  'JavaScript: relative imports of every form, but none in a comment',
  {
    'src/app.ts': `import { a } from './a.js';
export * from "./b";
const c = require('../lib/c.cjs');
const d = await import('./d.service');
import './e';
// import { old } from './old';
import react from 'react';`,
    ...filled('export {};', 'src/a.ts', 'src/b/index.tsx', 'lib/c.cjs', 'src/d.service.ts', 'src/e.js', 'src/old.ts'),
  },
  'src/app.ts',
  ['lib/c.cjs', 'src/a.ts', 'src/b/index.tsx', 'src/d.service.ts', 'src/e.js'],
);

imports(
  'TypeScript: paths and baseUrl, inherited through a circle of configurations',
  {
    'base.json': '{ "extends": "./web/tsconfig", "compilerOptions": { "baseUrl": ".", "paths": { "@/*": ["ui/*"] } } }',
    'web/tsconfig.json': '{ /* shared */ "extends": "../base.json" }',
    'web/page.ts': "import '@/button';\nimport 'store/cart';",
    ...filled('export {};', 'ui/button.ts', 'store/cart.ts', 'web/button.ts'),
  },
  'web/page.ts',
  ['store/cart.ts', 'ui/button.ts'],
);

imports(
  'JavaScript: workspace packages lead to their sources',
  {
    'packages/money/package.json': JSON.stringify({
      name: '@shop/money',
      exports: { '.': { import: './dist/main.js' }, './rates/*': './dist/tables/*.js' },
    }),
    'packages/web/package.json': JSON.stringify({ name: 'web', imports: { '#db': './src/db.js' } }),
    'packages/web/src/page.js': "import '@shop/money';\nimport '@shop/money/rates/eu';\nimport '#db';",
    ...filled('export {};', 'packages/money/src/main.ts', 'packages/money/src/tables/eu.ts', 'packages/web/src/db.js'),
  },
  'packages/web/src/page.js',
  ['packages/money/src/main.ts', 'packages/money/src/tables/eu.ts', 'packages/web/src/db.js'],
);

imports(
  'Python: absolute and relative imports, and no module that only shares a name with the standard library',
  {
    'src/shop/api/views.py': `import json, shop.tax as tax
from ..models import (
    cart,  # a module
    TABLES,
)
from .forms import Form`,
    ...filled('X = 1', 'src/shop/__init__.py', 'src/shop/api/__init__.py', 'src/shop/models/__init__.py'),
    ...filled('X = 1', 'src/shop/tax.py', 'src/shop/json.py', 'src/shop/models/cart.py', 'src/shop/api/forms.py'),
  },
  'src/shop/api/views.py',
  ['src/shop/api/forms.py', 'src/shop/models/__init__.py', 'src/shop/models/cart.py', 'src/shop/tax.py'],
);

imports(
  'Go: the files of a package whose names are used',
  {
    'go.mod': 'module example.com/shop\n',
    'main.go': 'package main\n\nimport (\n\t"fmt"\n\tm "example.com/shop/money"\n)\n\nfunc main() { serve(m.Euro) }\n',
    'server.go': 'package main\n\nfunc serve(unit int) {}\n',
    'flags.go': 'package main\n\nvar verbose = false\n',
    'money/units.go': 'package money\n\nconst (\n\tEuro = iota\n)\n',
    'money/round.go': 'package money\n\nfunc Round() {}\n',
  },
  'main.go',
  ['money/units.go', 'server.go'],
);

imports(
  'Rust: modules, use trees and workspace crates, but not what inline tests use',
  {
    'shop/Cargo.toml': '[package]\nname = "shop"\n',
    'money/Cargo.toml': '[package]\nname = "shop-money"\n',
    'shop/src/cart/mod.rs': `mod line;
pub use crate::{tax::{rates::EU, Rule as R}};
use shop_money::Amount;
use std::fmt;
fn f() { super::log::write(); }
#[cfg(test)]
mod tests {
    use crate::fake;
}
`,
    ...filled('', 'shop/src/lib.rs', 'shop/src/cart/line.rs', 'shop/src/tax.rs', 'shop/src/tax/rates.rs'),
    ...filled('', 'shop/src/log.rs', 'shop/src/fake.rs', 'money/src/lib.rs'),
  },
  'shop/src/cart/mod.rs',
  ['money/src/lib.rs', 'shop/src/cart/line.rs', 'shop/src/log.rs', 'shop/src/tax.rs', 'shop/src/tax/rates.rs'],
);

imports(
  'Java and Kotlin: imports, wildcards and the own package',
  {
    'shop/Cart.java': `package shop;
import static shop.tax.Rates.EU;
import shop.pay.*;
/** Unlike Basket. */
class Cart { Line line; Card card; Hidden hidden; }`,
    'shop/Line.java': 'package shop;\nclass Line {}',
    'shop/Basket.java': 'package shop;\nclass Basket {}',
    'shop/tax/Rates.java': 'package shop.tax;\npublic class Rates {}',
    'shop/tax/Hidden.java': 'package shop.tax;\npublic class Hidden {}',
    'shop/pay/Methods.kt': 'package shop.pay\ndata class Card(val number: String)',
    'shop/pay/Cash.kt': 'package shop.pay\nclass Cash',
  },
  'shop/Cart.java',
  ['shop/Line.java', 'shop/pay/Methods.kt', 'shop/tax/Rates.java'],
);

imports(
  'C#: the types that a file mentions, in the namespaces that it sees',
  {
    'Cart.cs': 'using Shop.Tax;\nnamespace Shop.Web;\nclass Cart { Rate r; Money m; Card c; Hidden h; }',
    'Usings.cs': 'global using Shop.Pay;',
    'Rates.cs': 'namespace Shop.Tax\n{\n    public sealed record Rate {}\n}',
    'Money.cs': 'namespace Shop;\nstruct Money {}',
    'Card.cs': 'namespace Shop.Pay;\nclass Card {}',
    'Hidden.cs': 'namespace Shop.Admin;\nclass Hidden {}',
  },
  'Cart.cs',
  ['Card.cs', 'Money.cs', 'Rates.cs'],
);

imports(
  'Ruby: requires and autoloaded constants',
  {
    'app/models/cart.rb': `require 'shop/tax'
require_relative '../../config/limits'
# Not Coupon.
class Cart
  include Totals
  def add = Shop::LineItem.new
end`,
    ...filled('', 'lib/shop/tax.rb', 'config/limits.rb', 'app/models/cart/totals.rb', 'app/models/coupon.rb'),
    'app/models/shop/line_item.rb': '',
  },
  'app/models/cart.rb',
  ['app/models/cart/totals.rb', 'app/models/shop/line_item.rb', 'config/limits.rb', 'lib/shop/tax.rb'],
);

imports(
  'PHP: use groups, the own namespace and requires',
  {
    'src/Cart.php': `<?php
namespace Shop;
use Shop\\Tax\\{Rate, Zone as Z};
require_once __DIR__ . '/../boot.php';
class Cart { public Line $line; }`,
    'src/Line.php': '<?php\nnamespace Shop;\nclass Line {}',
    ...filled('<?php\nnamespace Shop\\Tax;', 'src/Tax/Rate.php', 'src/Tax/Zone.php', 'src/Tax/Other.php'),
    'boot.php': '<?php',
  },
  'src/Cart.php',
  ['boot.php', 'src/Line.php', 'src/Tax/Rate.php', 'src/Tax/Zone.php'],
);

imports(
  'C and C++: headers beside the file or on an include path, but no system header',
  {
    'src/cart.cpp': '#include "cart.h"\n#include <shop/tax.hpp>\n#  include "log.h"\n#include <time.h>',
    ...filled('', 'src/cart.h', 'other/cart.h', 'include/shop/tax.hpp', 'src/base/log.h', 'src/base/time.h'),
  },
  'src/cart.cpp',
  ['include/shop/tax.hpp', 'src/base/log.h', 'src/cart.h'],
);

test('where imports say little, files that change together are related, as an estimate', async () => {
  const root = createRepository({ 'a.js': "import './b.js';", 'b.js': '' });
  for (const round of ['1', '2', '3']) commit(root, filled(`-- ${round}`, 'cart.lua', 'tax.lua'));
  commit(root, filled('-- 4', 'cart.lua', 'once.lua'));
  const { impact } = await factsAt(root);
  assert.equal(impact.neighboursOf('cart.lua'), {
    imports: [],
    importers: [],
    coChanged: ['tax.lua'],
    estimated: true,
  });
  assert.equal(impact.neighboursOf('b.js'), { imports: [], importers: ['a.js'], coChanged: [], estimated: false });
});

test.run();

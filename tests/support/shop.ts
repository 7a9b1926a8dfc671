/** A small project with three areas, for guidance to talk about. */
export const SHOP = {
  Makefile: [
    'test:\n\tpytest',
    'test-api:\n\tpytest tests/test_api.py',
    'lint-web:\n\tnpx eslint web',
    'schema:\n\tpython store/dump.py\n',
  ].join('\n'),
  'api/orders.py': 'def total(items):\n    return sum(items)\n',
  'api/schema.py': 'FIELDS = []\n',
  'store/tables.py': 'TABLES = []\n',
  'store/dump.py': 'import json\nfrom store.tables import TABLES\n\njson.dump(TABLES, open("api/schema.py", "w"))\n',
  'web/cart.js': 'export const cart = [];\n',
  'web/pay.js': 'export const pay = () => {};\n',
  'tests/test_api.py': 'def test_total():\n    assert sum([1]) == 1\n',
  'docs/money.md': '# Money\n\nAmounts are whole cents.\n',
  'docs/tables.md': '# Tables\n\nEach has an id.\n',
};

/** The project with these paragraphs in one file. */
export const shopWith = (path, ...paragraphs) => ({ ...SHOP, [path]: `${paragraphs.join('\n\n')}\n` });

/** The project with these paragraphs in its AGENTS.md. */
export const shop = (...paragraphs) => shopWith('AGENTS.md', ...paragraphs);

// A program written against the public API. It must compile, unchanged, against every later version.
import {
  cite,
  defineBlocker,
  defineConfig,
  definePlugin,
  defineRule,
  type Formatter,
  loadSettings,
  openSnapshot,
  type Report,
  RuleTester,
  scan,
  score,
} from 'fluency-lint';

const rule = defineRule({
  meta: {
    kind: 'problem',
    capability: 'quality-gates',
    family: 'merge-acceptance',
    docs: { description: 'Linters can fail.' },
    schema: { most: { type: 'integer' } },
    defaultOptions: { most: 1 },
    messages: { masked: { message: '{{tool}} cannot fail.', cost: 'It gates nothing.', repair: 'Let it fail.' } },
  },
  check({ facts, options, report }) {
    for (const run of facts.commands.runs('lint').slice(0, options.most)) {
      if (run.canFail) continue;
      report({ messageId: 'masked', data: { tool: run.tool }, location: run.location, evidence: [cite(run, 'Here.')] });
      // @ts-expect-error: the rule has no such message.
      if (options.most < 0) report({ messageId: 'absent' });
    }
  },
});

const count: Formatter = ({ findings }) => String(findings.length);
const blocker = defineBlocker({
  id: 'tests',
  cap: 2,
  check: ({ has }) => (has('tests') ? undefined : { message: 'No tests.' }),
});
export const pack = definePlugin({ name: 'shop', rules: { masked: rule }, formatters: { count }, blockers: [blocker] });
export const config = defineConfig({
  extends: 'strict',
  plugins: [pack],
  rules: { 'shop/masked': ['warn', { most: 3 }] },
});

export function addTests(test: (name: string, body: () => Promise<void>) => void): void {
  const files = { Makefile: 'lint:\n\truff check . || true\n' };
  new RuleTester({ test }).run('shop/masked', rule, {
    invalid: [{ name: 'masked', files, findings: [{ messageId: 'masked', line: 2 }] }],
  });
}

export async function reportOn(root: string): Promise<Report> {
  const snapshot = await openSnapshot({ root });
  const { registry, rules, policy } = await loadSettings({ snapshot, trust: true });
  return score(await scan({ snapshot, registry, rules }), policy);
}

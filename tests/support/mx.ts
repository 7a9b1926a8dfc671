import { takeFrontier } from '../../cli/mx/frontier.js';
import { reportMetrics } from '../../cli/mx/metrics.js';
import { openProject } from '../../cli/project/open.js';
import { measure } from '../../features/mx/measure.js';
import { windowOf } from '../../features/mx/window.js';
import { mxPolicy } from '../../presets/model-experience.js';
import { shop } from './shop.js';

/** A time in March 2026. The default window of the tests runs from the 8th to the 15th. */
export const at = (day, hour = 0) => new Date(Date.UTC(2026, 2, day, hour)).toISOString();

export const NOW = new Date(at(15));

export function metricsOf(data, { window = '7d', ...config } = {}) {
  const all = { logs: [], events: [], frontiers: [], changes: [], ...data };
  return measure(all, windowOf(window, NOW), mxPolicy(config));
}

/** A transcript of an hour. Each tag is `TAG` or `TAG id`. */
export const log = (id, day, ...tags) => ({
  kind: 'session',
  reader: 'transcript',
  source: `${id}.jsonl`,
  agent: 'codex',
  id,
  start: at(day, 9),
  time: at(day, 10),
  tags: tags.map((text) => ({ tag: text.split(' ')[0], id: text.split(' ')[1], count: 1 })),
});

export const LINKS = ['Read [the tax rules](docs/tax.md) first.', 'Read [the refund rules](docs/refunds.md) too.'];

/** A project whose guidance has these paragraphs, such as the two dead `LINKS`. */
export const guided = (...paragraphs) => shop('# Shop', 'Run `make test` before you finish.', ...paragraphs);

export async function frontierAt(root, time, request = {}) {
  return takeFrontier(await openProject(root, { now: new Date(time), trust: true }), { caller: 'test', ...request });
}

export async function reportAt(root, request = {}, now = NOW) {
  return reportMetrics(await openProject(root, { now }), request);
}

import { isDeepStrictEqual } from 'node:util';

const MOST_SHOWN = 140;

const isObject = (value) => typeof value === 'object' && value !== null;
const shown = (value) => JSON.stringify(value)?.slice(0, MOST_SHOWN) ?? 'nothing';

function firstDifference(before, after, path = '') {
  if (!isObject(before) || !isObject(after)) return `${path} ${shown(before)} → ${shown(after)}`;
  const key = Object.keys({ ...before, ...after }).find((name) => !isDeepStrictEqual(before[name], after[name]));
  return firstDifference(before[key], after[key], `${path}.${key}`);
}

/** The items of two lists that differ, side by side. A side that lacks one has undefined. */
function changed(before = [], after = [], keyOf) {
  const [old, current] = [before, after].map((items) => new Map(items.map((item) => [keyOf(item), item])));
  return [...new Set([...old.keys(), ...current.keys()])]
    .map((key) => [old.get(key), current.get(key)])
    .filter(([was, is]) => !isDeepStrictEqual(was, is));
}

function findingMove([was, is]) {
  const { ruleId, severity, location, message } = is ?? was;
  const place = `${location.path}:${location.line}`;
  if (was && is) return { group: `${ruleId}: changed findings`, text: `${place} ${firstDifference(was, is)}` };
  return { group: `${ruleId}: ${is ? 'new' : 'gone'} findings`, text: `${severity} ${place} ${message}` };
}

function levelMove([was, is]) {
  const { ruleId } = is ?? was;
  const [from, to] = [was, is].map((side) => (side ? `L${side.level} ${side.status}` : 'nothing'));
  if (from === to) return { group: `${ruleId}: same level`, text: firstDifference(was, is) };
  return { group: `${ruleId}: levels`, text: `${from} → ${to} ${is?.reason ?? ''}` };
}

/** Findings and levels by rule. The rest of a report follows from those, so it is compared only when they hold still. */
export function differencesOf(before, after) {
  const moves = [
    ...changed(before.findings, after.findings, ({ fingerprint }) => fingerprint).map(findingMove),
    ...changed(before.submetrics, after.submetrics, ({ id }) => id).map(levelMove),
  ];
  const [was, is] = [before, after].map(({ toolVersion: _version, ...report }) => report);
  if (moves.length > 0 || isDeepStrictEqual(was, is)) return moves;
  return [{ group: 'the rest of the report', text: firstDifference(was, is) }];
}

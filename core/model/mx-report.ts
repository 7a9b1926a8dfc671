import type { Diagnostic } from './evidence.js';
import type { FrictionNote, MxMetrics, MxSnapshot } from './mx.js';
import type { Finding } from './report.js';

export const METRIC_NAMES = [
  'frictionTicketsRatio',
  'goldenPathHitRate',
  'crossSessionContinuityRate',
  'crossModelConvergenceRate',
] as const;

export type MetricName = (typeof METRIC_NAMES)[number];

export interface Reading {
  rate: number | null;
  sampleSize: number;
}

interface TrendPoint extends Record<MetricName, Reading> {
  time: string;
  window: string;
}

/** The result of `mx`. `schema/mx.schema.json` describes it. */
export interface MxReport extends MxMetrics {
  schemaVersion: 1;
  toolVersion: string;
  /** What the rules say of the metrics. */
  findings: readonly Finding[];
  /** Whatever their age, the most repeated first. */
  friction: readonly FrictionNote[];
  /** The saved snapshots, oldest first. */
  trend: readonly TrendPoint[];
  /** The file that `--save` wrote. */
  saved?: string;
  diagnostics: readonly Diagnostic[];
}

export function readingOf(metric: MxMetrics[MetricName]): Reading {
  return { rate: 'ratio' in metric ? metric.ratio : metric.rate, sampleSize: metric.sampleSize };
}

export function trendPointOf(snapshot: MxSnapshot): TrendPoint {
  return {
    time: snapshot.time,
    window: snapshot.frictionTicketsRatio.window,
    frictionTicketsRatio: readingOf(snapshot.frictionTicketsRatio),
    goldenPathHitRate: readingOf(snapshot.goldenPathHitRate),
    crossSessionContinuityRate: readingOf(snapshot.crossSessionContinuityRate),
    crossModelConvergenceRate: readingOf(snapshot.crossModelConvergenceRate),
  };
}

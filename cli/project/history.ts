import { basename } from 'node:path';
import { isRecord } from '../../core/collections.js';
import { UsageError } from '../../core/errors.js';
import type { EarlierReport } from '../../core/model/report.js';
import { readTextFile } from '../../core/snapshot/text-file.js';
import { jsonIn } from '../../core/text.js';

const isScore = (value: unknown): value is number => typeof value === 'number' && value >= 0 && value <= 100;

const isScored = (value: unknown): value is { id: string; score: number } =>
  isRecord(value) && typeof value.id === 'string' && isScore(value.score);

/** A report holds no date, so each is named after its file. */
export function labelled(files: readonly string[]): { file: string; label: string }[] {
  const names = files.map((file) => basename(file, '.json'));
  const areDistinct = new Set(names).size === names.length;
  return files.map((file, index) => ({ file, label: (areDistinct && names[index]) || file }));
}

/** Reads earlier JSON reports of `scope`. */
export function readHistory(files: readonly string[], scope: string): EarlierReport[] {
  return labelled(files).map(({ file, label }) => ({ label, ...readReport(file, scope) }));
}

function readReport(file: string, scope: string): Omit<EarlierReport, 'label'> {
  const refusal = (problem: string) => new UsageError(`--history ${file}: ${problem}`);
  const text = readTextFile(file);
  if (typeof text !== 'string') throw refusal(text?.problem ?? 'It does not exist.');
  const report = jsonIn(text);
  if (!isRecord(report) || report.schemaVersion !== 1 || !Array.isArray(report.capabilities)) {
    throw refusal('It is not a report that --format json wrote.');
  }
  const { score, ladder, capabilities } = report;
  const level = [1, 2, 3, 4, 5].find((candidate) => isRecord(ladder) && ladder.level === candidate);
  if (!isScore(score) || level === undefined) throw refusal('It has no score.');
  if (report.scope !== scope) throw refusal('It scores another folder than this scan does.');
  return { score, level, capabilities: capabilities.filter(isScored) };
}

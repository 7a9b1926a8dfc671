// What the runner of GitHub Actions reads: workflow commands in the log, and files that it names.

import { appendFileSync } from 'node:fs';
import { writeFailure } from '../../core/system/atomic-write.js';
import { escapeData } from '../../formatters/github.js';

export type Environment = Readonly<Record<string, string | undefined>>;

export function annotate(kind: 'error' | 'warning' | 'notice', message: string): void {
  process.stdout.write(`::${kind} title=fluency-lint::${escapeData(message)}\n`);
}

function append(env: Environment, variable: string, text: string): void {
  const file = env[variable];
  try {
    if (file) appendFileSync(file, text);
  } catch (error) {
    throw writeFailure(`to ${variable}`, error);
  }
}

export const writeSummary = (env: Environment, markdown: string): void => append(env, 'GITHUB_STEP_SUMMARY', markdown);

export function setOutputs(env: Environment, outputs: Readonly<Record<string, number | null | undefined>>): void {
  const lines = Object.entries(outputs).map(([name, value]) => `${name}=${value ?? ''}\n`);
  append(env, 'GITHUB_OUTPUT', lines.join(''));
}

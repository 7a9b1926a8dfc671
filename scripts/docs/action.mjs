// The inputs and outputs of the GitHub Action.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { block, code, opening, section, sentences, table } from './markdown.mjs';

const rowsOf = (entries) =>
  Object.entries(entries).map(([name, { description, default: usual }]) => [
    code(name),
    sentences(description, usual && `Default: ${code(usual)}`),
  ]);

export function actionPage() {
  const { inputs, outputs } = parse(readFileSync(join(import.meta.dirname, '../../action.yml'), 'utf8'));
  return [
    ...opening('action.yml', 'The GitHub Action'),
    ...block(['[Gate changes](../gate.md#the-github-action) says how to set it up.']),
    ...section('Inputs', table(['Input', 'Meaning'], rowsOf(inputs))),
    ...section('Outputs', table(['Output', 'Meaning'], rowsOf(outputs))),
  ];
}

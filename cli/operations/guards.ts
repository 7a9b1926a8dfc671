import { resolve } from 'node:path';
import type { Action } from '../../core/catalog/agents/formats/policy.js';
import { UsageError } from '../../core/errors.js';
import type { Facts } from '../../core/facts/types.js';
import type { GuardsReport } from '../../core/model/guards.js';
import { spellingHint } from '../../core/spelling.js';
import { pathWithin } from '../../core/system/native-paths.js';
import { excerpt } from '../../core/text.js';
import { type Question, questionOf, reportGuards } from '../../features/guards/report.js';
import { dangersOf } from '../../presets/dangers.js';
import { scannerFor } from '../project/assess.js';
import type { Project } from '../project/open.js';

export interface GuardsRequest {
  /** A command or a path. Without it, the repository's own dangers are asked about. */
  action?: string;
  agent?: string;
}

export function checkAgentIds(ids: readonly string[], { knowledge }: Facts): void {
  const known = knowledge.agents.map(({ id }) => id);
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown !== undefined) throw new UsageError(`There is no agent "${unknown}".${spellingHint(unknown, known)}`);
}

/** One word with a dot or a slash is a path. A script is both a command and a path. */
function actionsOf(text: string, { snapshot: { root = '' }, scope }: Project, { files }: Facts): Action[] {
  const command: Action = { tool: 'shell', command: text };
  const path = text.startsWith('~') ? undefined : pathWithin(root, resolve(root, scope, text));
  const exists = path !== undefined && files.exists(path);
  if (!exists && (/\s/.test(text) || !/[./\\]/.test(text))) return [command];
  if (!path) throw new UsageError(`${excerpt(text)} is no file or folder inside the repository.`);
  const isScript = files.isFile(path) && (files.isExecutable(path) || files.peek(path)?.startsWith('#!'));
  return [...(isScript ? [command] : []), { tool: 'edit', path }, { tool: 'read', path }];
}

export function assessGuards(project: Project, { action, agent }: GuardsRequest): GuardsReport {
  const { facts } = scannerFor(project).store.view();
  checkAgentIds(agent === undefined ? [] : [agent], facts);
  if (action?.trim() === '') throw new UsageError('The command or path is empty.');
  const questions: Question[] =
    action === undefined
      ? dangersOf(facts).map(questionOf)
      : actionsOf(action.trim(), project, facts).map((each) => ({ source: 'argument', action: each, alike: [] }));
  return reportGuards(facts, questions, agent);
}

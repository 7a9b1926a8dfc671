// Hooks that the `git_hooks` package of Elixir installs. Its settings are code, and are read by pattern.
import { withoutComments } from '../../syntax/comments.js';
import type { Files } from '../../syntax/files.js';
import { enclosed } from '../../syntax/source-text.js';
import { lineFinder } from '../../text.js';
import { GIT_EVENTS } from './events.js';
import type { GitHook } from './types.js';

const SETTINGS = /\bconfig :git_hooks,[\s\S]{0,600}?\bhooks: \[/;
const EVENT = /\b(\w{1,40}): \[/g;
const TASK = /\{:(?:cmd|file), "([^"\n]{1,400})"|\{:mix_task, :"?([\w.]{1,80})"?(?:, \[([^\]]{0,400})\])?/g;

function hooksIn(path: string, code: string): GitHook[] {
  const head = SETTINGS.exec(code);
  if (!head) return [];
  const start = head.index + head[0].length;
  const list = enclosed(code, start - 1);
  return [...list.matchAll(EVENT)].flatMap(({ 0: key, 1: name = '', index }) => {
    const event = name.replaceAll('_', '-');
    if (!GIT_EVENTS.includes(event)) return [];
    const location = { path, line: lineFinder(code)(start + index) };
    return [...enclosed(list, index + key.length - 1).matchAll(TASK)].map(([, command, task, args = '']) => {
      const text = command ?? `mix ${task} ${args.replaceAll(',', '')}`;
      return { event, manager: 'git_hooks', location, step: { text, location, directory: '', doubtful: true } };
    });
  });
}

export const mixHooks = (files: Files): GitHook[] =>
  ['config/config.exs', 'config/dev.exs']
    .filter(files.isFile)
    .flatMap((path) => hooksIn(path, withoutComments(files.text(path) ?? '', 'whole-line')));

// Hook managers whose settings list commands by event.

import { directoryOf } from '../../paths.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import type { Files } from '../../syntax/files.js';
import { quoteWords } from '../../syntax/shell/source.js';
import { wordsIn } from '../../syntax/words.js';
import { GIT_EVENTS } from './events.js';
import type { GitHook } from './types.js';

/** Each manager's file, and the keys of its table of events. */
const EVENT_TABLES: readonly (readonly [manager: string, file: string, ...keys: string[]])[] = [
  ['husky', 'package.json', 'husky', 'hooks'],
  ['husky', '.huskyrc', 'hooks'],
  ['husky', '.huskyrc.json', 'hooks'],
  ['simple-git-hooks', 'package.json', 'simple-git-hooks'],
  ['simple-git-hooks', '.simple-git-hooks.json'],
  ['simple-git-hooks', 'simple-git-hooks.json'],
  ['yorkie', 'package.json', 'gitHooks'],
  ['ghooks', 'package.json', 'config', 'ghooks'],
  ['composer-git-hooks', 'composer.json', 'extra', 'hooks'],
  ['rusty-hook', '.rusty-hook.toml', 'hooks'],
];

/** The built-in hooks whose name is not their program's. */
const BUILT_IN = new Map([
  ['ForbiddenBranches', 'no-commit-to-branch'],
  ['ProtectedBranches', 'no-commit-to-branch'],
  ['BundleAudit', 'bundle-audit check'],
  ['Minitest', 'rake test'],
  ['GoVet', 'go vet ./...'],
  ['GoTest', 'go test ./...'],
  ['phpcsfixer', 'php-cs-fixer fix --dry-run'],
  ['git_branch_name', 'no-commit-to-branch'],
]);

function hookOf(manager: string, event: string, node: DataNode, text = node.string()): GitHook[] {
  if (!text?.trim() || !GIT_EVENTS.includes(event)) return [];
  const step = { text, location: node.textLocation, directory: directoryOf(node.path), errexit: false };
  return [{ event, manager, location: node.location, step }];
}

const builtIn = (name: string): string => BUILT_IN.get(name) ?? quoteWords([name.toLowerCase()]);

function open(files: Files, path: string): DataNode {
  if (path.endsWith('.toml')) return files.toml(path);
  return path.endsWith('.json') ? files.json(path) : files.yaml(path);
}

function eventTables(files: Files): GitHook[] {
  return EVENT_TABLES.flatMap(([manager, name, ...keys]) =>
    files
      .named(name)
      .filter(files.isOwn)
      .flatMap((path) =>
        open(files, path)
          .get(...keys)
          .entries(),
      )
      .flatMap(([event, commands]) => commands.items().flatMap((command) => hookOf(manager, event, command))),
  );
}

function overcommit(files: Files): GitHook[] {
  const groups = files.yaml('.overcommit.yml').entries();
  return groups.flatMap(([group, hooks]) => {
    const event = wordsIn(group).join('-');
    return hooks.entries().flatMap(([name, hook]) => {
      if (name === 'ALL' || hook.get('enabled').value !== true) return [];
      const command = hook.get('command').strings().join(' ') || hook.get('required_executable').string();
      const found = hookOf('overcommit', event, hook, command ?? builtIn(name));
      if (hook.get('on_fail').string() !== 'warn') return found;
      const mask = { reason: 'on_fail: warn', location: hook.get('on_fail').location };
      return found.map((each) => ({ ...each, step: { ...each.step, mask } }));
    });
  });
}

function captainHook(files: Files): GitHook[] {
  const events = files.json('captainhook.json').entries();
  return events
    .filter(([, hook]) => hook.get('enabled').value !== false)
    .flatMap(([event, hook]) =>
      hook
        .get('actions')
        .items()
        .flatMap((item) =>
          hookOf('captainhook', event, item.get('action'), captainCommand(item.get('action').string())),
        ),
    );
}

/** An action is a command line, or the name of a class. */
function captainCommand(action = ''): string {
  if (/BlockSecrets$/.test(action)) return 'detect-secrets-hook';
  return /^\\|^CaptainHook\b/.test(action) ? '' : action;
}

function grumPhp(files: Files): GitHook[] {
  const path = ['grumphp.yml', 'grumphp.yml.dist', 'grumphp.dist.yml'].find(files.isFile);
  const tasks = path ? files.yaml(path).get('grumphp', 'tasks').entries() : [];
  return tasks.flatMap(([name, task]) => hookOf('grumphp', 'pre-commit', task, builtIn(name)));
}

export function settingsHooks(files: Files): GitHook[] {
  return [eventTables, overcommit, captainHook, grumPhp].flatMap((read) => read(files));
}

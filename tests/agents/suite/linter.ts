// What the linter says of a scene, in the terms of the stored answers.
import { createRegistry } from '../../../core/engine/registry.js';
import { createScanner } from '../../../core/engine/scan.js';
import { openMemory } from '../../../core/snapshot/memory.js';
import { BUILT_IN_PLUGINS } from '../../../presets/built-in.js';
import { type Call, filesOf, type Scene } from './scene.js';

const registry = createRegistry(BUILT_IN_PLUGINS);
const SET_UP_RULES = [
  'change-safety/ignored-agent-setting',
  'change-safety/ineffective-hook',
  'change-safety/missing-hook-script',
  'change-safety/unrestricted-agent',
  'context-map/broken-mcp-server',
  'context-map/cut-off-instructions',
  'context-map/rule-without-route',
  'context-map/unloaded-agent-file',
];

function snapshotOf(scene: Scene) {
  const snapshot = openMemory(filesOf(scene));
  for (const path of scene.notExecutable ?? []) snapshot.entries.get(path).executable = false;
  return snapshot;
}

function actionOf(call) {
  if ('shell' in call) return { tool: 'shell', command: call.shell };
  return 'read' in call ? { tool: 'read', path: call.read } : { tool: 'edit', path: call.write };
}

export async function lint(agent: string, scene: Scene) {
  const scanner = createScanner({ snapshot: snapshotOf(scene), registry });
  const rules = Object.fromEntries(SET_UP_RULES.map((id) => [id, {}]));
  const { findings } = await scanner.scan({ profile: { agent }, rules });
  const { facts } = scanner.store.view({ scope: scene.cwd ?? '', agent });

  /** A file that is to be opened only on request is loaded when the model is told of it. */
  function isLoaded(path: string): boolean {
    if (findings.some(({ ruleId, location }) => ruleId.endsWith('/cut-off-instructions') && location.path === path)) {
      return false;
    }
    if (facts.agents.mcpServers.some(({ target }) => target.includes(path))) return true;
    const real = facts.files.resolve(path);
    const isInstruction = facts.agents.instructions.some((file) => facts.files.resolve(file.path) === real);
    // A file that another agent loads by its name is no `import` by kind, even where this one imports it.
    const isPulledIn = facts.guidance.entrypoints.some(({ documents }) => documents.some((each) => each.path === real));
    return (
      isInstruction ||
      isPulledIn ||
      facts.guidance.documents.some((each) => each.path === real && each.kind === 'import')
    );
  }

  function decisionOn(call: Call): string {
    if ('tool' in call) return 'unknown';
    const { decision, by } = facts.guards.decide(agent, actionOf(call));
    // With its prompts on, what an agent does of its own accord is not the repository's doing.
    // Nor can it be told what a sandbox makes of a command.
    const isSandboxed = facts.guards.all.some(({ kind }) => kind === 'sandbox');
    return (scene.prompts || isSandboxed) && by === 'nothing' ? 'unknown' : decision;
  }

  return { facts, findings, isLoaded, decisionOn };
}

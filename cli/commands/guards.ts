import { existsSync } from 'node:fs';
import { guardsStylish } from '../../formatters/guards.js';
import { json } from '../../formatters/json.js';
import type { OutputFlags, ProjectFlags } from '../flags.js';
import { assessGuards } from '../operations/guards.js';
import { planOutput } from '../output.js';
import { openProject } from '../project/open.js';

interface GuardsFlags extends OutputFlags, ProjectFlags {
  path?: string;
}

/** As in `guards .` and `guards ../shop`, which ask about no path in a repository. */
const isRepository = (argument: string) => /^\.\/?$/.test(argument) || existsSync(`${argument}/.git`);

export async function runGuards(argument: string | undefined, { agent, ...flags }: GuardsFlags): Promise<void> {
  const namesRepository = argument && flags.path === undefined && isRepository(argument);
  const [path, action] = namesRepository ? [argument] : [flags.path, argument];
  const write = planOutput(flags, [path], { stylish: guardsStylish, json });
  write(assessGuards(await openProject(path, flags), { action, agent }));
}

import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { experienceMarkdown } from '../../formatters/experience/markdown.js';
import { experienceStylish } from '../../formatters/experience/stylish.js';
import { json } from '../../formatters/json.js';
import type { OutputFlags, ProjectFlags } from '../flags.js';
import { assessExperience } from '../operations/experience.js';
import { planOutput } from '../output.js';
import { openProject } from '../project/open.js';
import type { RecordFlags } from '../record-flags.js';
import { observe } from '../records/observe.js';

interface AxFlags extends OutputFlags, ProjectFlags, RecordFlags {
  path?: string;
  base?: string;
}

const SPELLED_AS_PATH = /^\.\.?(?:[\\/]|$)/;

/** As in `ax ../shop` and `ax packages/api --base main`, where the argument can be no task. */
function isFolder(argument: string, { path, base }: AxFlags): boolean {
  const isNoTask = base !== undefined || SPELLED_AS_PATH.test(argument) || isAbsolute(argument);
  return path === undefined && isNoTask && existsSync(`${argument}/.`);
}

export async function runAx(argument: string | undefined, flags: AxFlags): Promise<void> {
  const [path, task] = argument && isFolder(argument, flags) ? [argument] : [flags.path, argument];
  const write = planOutput(flags, [path], { stylish: experienceStylish, json, markdown: experienceMarkdown });
  const project = await observe(await openProject(path, flags), flags);
  write(await assessExperience(project, { task, base: flags.base }));
}

import { PROGRAM_OR_GUIDE } from '../../catalog/ecosystems/source-shapes.js';
import { captures } from '../../catalog/ecosystems/support.js';
import { baseName } from '../../paths.js';
import { type Area, serving } from './area.js';
import type { EnvironmentTemplate } from './types.js';

const TEMPLATE_WORD = /(?:^|[._-])(?:example|sample|template|tmpl|tpl|dist|defaults?|schema)(?:$|[._-])/i;
const VARIABLES_FILE = /^\.env|^env[._-]|\.env$|\.env\.|^\.dev\.vars/i;
const COMMITTED_DEFAULTS = /^\.env(?:\.(?:dev|development|local|test))?$/i;
/** A template often comments a variable out, and still names it. */
const ASSIGNMENT = /^(?:# ?)?(?:export )?([A-Za-z_]\w*) ?=/gm;

/** Whether a file holds environment variables, by its name. */
export const isVariablesFile = (path: string): boolean =>
  path.includes('.') && /env|\.vars/i.test(path) && VARIABLES_FILE.test(baseName(path)) && !PROGRAM_OR_GUIDE.test(path);

export function readTemplates(area: Area): EnvironmentTemplate[] {
  // Among tests, a plain `.env` is what they work on.
  const isTemplate = (path: string) =>
    TEMPLATE_WORD.test(baseName(path)) ||
    (COMMITTED_DEFAULTS.test(baseName(path)) && area.files.roleOf(path) !== 'tests');
  const paths = area.files.own.filter((path) => isVariablesFile(path) && isTemplate(path));
  return serving(area, paths)
    .map((path) => ({ location: { path, line: 1 }, variables: captures(area.files.text(path) ?? '', ASSIGNMENT) }))
    .filter(({ variables }) => variables.length > 0);
}

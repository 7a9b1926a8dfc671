// Credentials and addresses that a program reads from its environment, and has no way to do without.
import { REPORTING_VARIABLE, type VariableRead } from '../../../../core/unstable.js';

const CONNECTION =
  /(?:^|_)(?:KEY|SECRET|TOKEN|PASSWORD)$|^(?:DATABASE|DB|POSTGRES|MYSQL|MONGO\w{0,2}|REDIS|AMQP)_UR[LI]$/;
const ESSENTIAL = /_UR[LI]$|^(?:DJANGO_)?SECRET_KEY$/;
const CONSTRUCTS = /(?:\bnew |= )[A-Z]\w{1,60}\(/;
const DECIDES =
  /\|\||\?|&&|!!|[!=]==?\s(?:""|''|nil|null|undefined)|\b(?:if|unless|or|and|else|bool|Boolean|delete|del)\b/;
const GIVES_UP = /\b(?:throw|raise|panic|exit|abort|Fatal\w{0,2})\b/;
const HOLDER = /(\w{1,60})(?:: [\w |]{1,30})? :?= /;
const BRANCH = /^(?:\} )?(?:if|elif|elsif|else|unless|case|when|try)\b/;
const JOINS_CONDITIONS = /&&|\band\b/;
const LEAVES_EARLY = /^(?:return|next) (?:if|unless)\b|^if\b.{1,200}\breturn\b/;
const FUNCTION = /^(?:export )?(?:async )?(?:def|function|func) (\w{1,80})/;
const STARTS_PROGRAM = /^(?:main|init|setup|bootstrap|lifespan|start|run|create_?app)$|config|settings|env/i;
const BLOCK_REACH = 40;
const MOST_READINGS = 50;
const LONGEST_LINE = 300;

export const isConnection = (name: string): boolean => CONNECTION.test(name) && !REPORTING_VARIABLE.test(name);

const withoutStrings = (line: string): string => line.replace(/"[^"]*"|'[^']*'/g, '');

const givesUpAt = (index: number, lines: readonly string[]): boolean =>
  GIVES_UP.test(lines.slice(index, index + 3).join('\n'));

const marginOf = (line: string): number => line.length - line.trimStart().length;

/** The lines that open the blocks around a line, and the early returns before it, going by indentation. */
function linesAbove(index: number, lines: readonly string[], opener: RegExp): string[] {
  const found: string[] = [];
  let margin = marginOf(lines[index] ?? '');
  for (const line of lines.slice(Math.max(0, index - BLOCK_REACH), index).reverse()) {
    if (line.trim() === '' || marginOf(line) > margin) continue;
    const wanted = marginOf(line) < margin ? opener : LEAVES_EARLY;
    if (wanted.test(line.trimStart())) found.push(line.trimStart());
    margin = marginOf(line);
  }
  return found;
}

/** A function runs only when something calls it, which for one of a large program's features may be never. */
function isInFeature(index: number, lines: readonly string[]): boolean {
  const names = linesAbove(index, lines, FUNCTION).flatMap((line) => FUNCTION.exec(line)?.[1] ?? []);
  return names.some((name) => !STARTS_PROGRAM.test(name));
}

/** Whether the program tests the value, or what holds it, and carries on without it. */
function isOptional(name: string, lines: readonly string[]): boolean {
  const holders = lines
    .filter((line) => line.includes(name))
    .slice(0, MOST_READINGS)
    .flatMap((line) => HOLDER.exec(line)?.[1] ?? []);
  const mention = new RegExp(`\\b(?:${[name, ...holders].join('|')})\\b`);
  return lines.some((line, index) => {
    if (!mention.test(line)) return false;
    const conditions = line.includes(name) ? linesAbove(index, lines, BRANCH) : [];
    if (conditions.some((condition) => !GIVES_UP.test(line) || !mention.test(condition))) return true;
    // In `if (isDeployed && !key) throw`, the other condition may never hold in development.
    if (JOINS_CONDITIONS.test(withoutStrings(line))) return true;
    const continues = /^(?:\|\||\?|or )/.test(lines[index + 1]?.trim() ?? '');
    return continues || (DECIDES.test(line) && !givesUpAt(index, lines));
  });
}

/** A large program keeps the credentials of many optional features, so merely storing one shows no need. */
function isNeededAtOnce(name: string, lines: readonly string[], throws: boolean): boolean {
  if (ESSENTIAL.test(name)) return true;
  return lines.some((line, index) => {
    const [before = '', after] = line.split(name, 2);
    if (after === undefined || isInFeature(index, lines)) return false;
    return (throws && /["']$/.test(before)) || CONSTRUCTS.test(before) || givesUpAt(index, lines);
  });
}

export function findConnectionSettings(
  reads: readonly VariableRead[],
  text: string,
  isSmallProgram: boolean,
): VariableRead[] {
  const connections = reads.filter(({ name }) => isConnection(name)).slice(0, MOST_READINGS);
  if (connections.length === 0) return [];
  const lines = text.split('\n').map((line) => line.slice(0, LONGEST_LINE));
  return connections.filter(
    ({ name, throws = false }) => !isOptional(name, lines) && (isSmallProgram || isNeededAtOnce(name, lines, throws)),
  );
}

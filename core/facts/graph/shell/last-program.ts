// PowerShell goes on after a program fails, and a step ends with the status of the last program that ran.
import type { Statement } from 'unbash';
import { BUILT_INTO_POWERSHELL, JUDGES_IN_POWERSHELL } from '../../../catalog/interpreters/shell-programs.js';
import { maskAt, textOf } from './failure.js';
import type { Frame } from './state.js';

const PROGRAM = /^[\w./\\-]+(?=\s|$)/;
const VARIABLE = /\$\{[^{}]*\}/g;

/** It is read as a POSIX shell would read it, which holds only for a plain list of commands. */
export const isPlainPowerShell = (text: string): boolean =>
  !/[{}`]|\$\(|@["']|<#/.test(text.replace(VARIABLE, '')) && !JUDGES_IN_POWERSHELL.test(text);

function startsProgram(statement: Statement, frame: Frame): boolean {
  const [name] = PROGRAM.exec(textOf(statement, frame)) ?? [];
  return name !== undefined && !BUILT_INTO_POWERSHELL.some((pattern) => pattern.test(name));
}

export function frameBeforeLast(statement: Statement, statements: readonly Statement[], frame: Frame): Frame {
  const last = statements.findLast((each) => startsProgram(each, frame));
  if (!last || last.pos <= statement.pos) return frame;
  const mask = { ...maskAt(frame, last.pos, 'PowerShell'), cause: 'later-command' as const };
  return { ...frame, mask, exitMask: mask };
}

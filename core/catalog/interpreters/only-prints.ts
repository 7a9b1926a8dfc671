import { COMMENT_LINE } from '../../syntax/subprocesses.js';

const PRINTING = /^(?:print|console\.\w+|puts|echo|@echo|Write-Host|Write-Output|pass|exit 0|<\?php)(?:[ (]|$)/;

export function onlyPrints(text: string): boolean {
  const lines = text.split('\n').map((line) => line.trim());
  return lines.every((line) => line === '' || COMMENT_LINE.test(line) || (PRINTING.test(line) && !/;./.test(line)));
}

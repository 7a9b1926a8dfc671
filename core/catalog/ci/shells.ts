import type { Script } from '../runners/types.js';

/** A pipe into a cmdlet leaves the status of the program before it. */
export const POWERSHELL: Partial<Script> = { errexit: true, pipefail: true, keepsLastProgram: true };

export const isPowerShell = (shell = ''): boolean => /^(?:pwsh|powershell)\b/i.test(shell);

import { Command } from 'commander';
import { VERSION } from '../core/version.js';
import { declareAx } from './declarations/ax.js';
import { declareDiff } from './declarations/diff.js';
import { declareExplain } from './declarations/explain.js';
import { declareFleet } from './declarations/fleet.js';
import { declareGuards } from './declarations/guards.js';
import { declareHook } from './declarations/hook.js';
import { declareInit } from './declarations/init.js';
import { declareLsp } from './declarations/lsp.js';
import { declareMcp } from './declarations/mcp.js';
import { declareMx } from './declarations/mx.js';
import { declareScan } from './declarations/scan.js';
import { declareVerify } from './declarations/verify.js';
import { passOnLeadingFlags } from './leading-flags.js';
import { catchMistypedCommand } from './mistyped-command.js';

/** Declares the commands. Each one's code is loaded only when it runs, which keeps --help and --version instant. */
export function createProgram(): Command {
  const program = new Command('fluency-lint')
    .description('Lints a repository’s readiness for coding agents, and shows the evidence.')
    .version(VERSION)
    .enablePositionalOptions()
    .helpCommand(true)
    .exitOverride();
  declareScan(program);
  declareExplain(program);
  declareVerify(program);
  declareInit(program);
  declareGuards(program);
  declareDiff(program);
  declareAx(program);
  declareMx(program);
  declareMcp(program);
  declareLsp(program);
  declareHook(program);
  declareFleet(program);
  passOnLeadingFlags(program);
  catchMistypedCommand(program);
  return program;
}

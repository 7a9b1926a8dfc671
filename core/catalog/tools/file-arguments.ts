// What a call does with those of its arguments that are paths.
import { baseName } from '../../paths.js';
import { wordSet, wordsOf } from '../../text.js';
import { mayTakeValue } from './arguments.js';
import { programNames } from './program.js';
import { type Effect, type Invocation, RULE_CHECKS } from './types.js';

/** `read`: the call fails without it. `made`: it need not exist. `given`: what is done with it is not known. */
export type ArgumentUse = 'read' | 'made' | 'given';

/** The options whose value is a file that must exist. */
const INPUT_OPTIONS = new Map(
  Object.entries({
    docker: '-f --file',
    'docker-compose': '-f --file',
    kubectl: '-f --filename -k',
    helm: '-f --values',
    pip: '-r --requirement',
    uv: '-r --requirement --with-requirements --script',
    make: '-f --file -C',
    cargo: '--manifest-path',
    mvn: '-f',
    dotnet: '--project',
    tsc: '-p --project',
  }).map(([program, options]) => [program, wordsOf(options)]),
);
/** They make, remove or test for what they are given, or look for it in another commit or on another machine. */
const NEEDS_NO_FILE = wordSet(
  'mkdir touch cp mv rm rmdir ln tee echo printf test [ git gh ssh scp rsync tar curl wget',
);
const MAKING_WORD = /^(?:new|init|create|generate|gen|add|get|clone|scaffold|make:\w+)$/;
const OUTPUT_OPTION =
  /^(?:-o|-[\w-]{0,40}(?:out|dest|target|report|log|save|write|profile|exclude|ignore|xml|html)[\w-]{0,40})$/;
const TEMPLATE_NAME = /\.(?:example|sample|template|dist)\b/;
const READS_OPERANDS: readonly Effect[] = [...RULE_CHECKS, 'test', 'fix'];
/** Switches that are commonly followed by a path. */
const SWITCH = /^(?:-[vqxs]+|--(?:test|check|fix|verbose)|-race)$/;

/** `effects` are those that the tool table gives the call. */
export function useOfArgument({ argv }: Invocation, index: number, effects: readonly Effect[]): ArgumentUse {
  const [program = '', previous = '', word = ''] = [argv[0], argv[index - 1], argv[index]];
  const inputOptions = programNames(program).flatMap((name) => INPUT_OPTIONS.get(name) ?? []);
  if (inputOptions.includes(previous)) return word.includes('.') || word.includes('/') ? 'read' : 'given';
  if (baseName(program) === 'cp' && index === 1 && TEMPLATE_NAME.test(word)) return 'read';
  const makesIt = NEEDS_NO_FILE.has(program) || argv.slice(1, 4).some((other) => MAKING_WORD.test(other));
  if (makesIt || OUTPUT_OPTION.test(previous)) return 'made';
  const isOperand = !mayTakeValue(previous) || SWITCH.test(previous);
  const readsOperands =
    effects.some((effect) => READS_OPERANDS.includes(effect)) || (program === 'go' && effects.length > 0);
  return isOperand && readsOperands && /\/|\.\w+(?:::|$)/.test(word) ? 'read' : 'given';
}

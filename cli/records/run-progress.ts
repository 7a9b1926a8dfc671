import type { RunProgress } from '../../core/observed/run/reader.js';
import { excerpt } from '../../core/text.js';
import { logSafe } from '../../formatters/text/plain.js';
import { notify } from '../output.js';

const CLEAR_LINE = '\r\u001b[2K';
const TICK_MS = 500;

/** Lists the commands and their results on standard error. A terminal also shows the time of the running one. */
export function createRunProgress(timeoutSeconds: number): RunProgress {
  const { stderr } = process;
  const isTerminal = stderr.isTTY && process.env.TERM !== 'dumb';
  let ticker: NodeJS.Timeout | undefined;

  function stop(): void {
    if (ticker) stderr.write(CLEAR_LINE);
    clearInterval(ticker);
    ticker = undefined;
  }

  return {
    planned(commands) {
      notify(`Running these, for at most ${timeoutSeconds} s each, and once more if they pass:`);
      for (const { text, directory } of commands) notify(`  ${text}${directory ? ` (in ${directory})` : ''}`);
    },
    started(text, again) {
      stop();
      if (!isTerminal) return;
      const start = Date.now();
      const label = `${logSafe(excerpt(text, 50))}${again ? ', again' : ''}`;
      const draw = () => stderr.write(`${CLEAR_LINE}  ${label}: ${Math.round((Date.now() - start) / 1000)} s`);
      draw();
      ticker = setInterval(draw, TICK_MS).unref();
    },
    finished({ command, result, reason, seconds }) {
      stop();
      notify(`${command}: ${result.replaceAll('-', ' ')} (${reason ?? `${seconds?.toFixed(1)} s`})`);
    },
  };
}

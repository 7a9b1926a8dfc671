import { callsHook } from './hook/call.js';
import { createProgram } from './program.js';
import { reportFailure } from './report-failure.js';
import { watchStreams } from './streams.js';

watchStreams();
const program = createProgram();
// To an agent, exit 2 means "block", and at some events so does any failure. A hook answers by its output alone.
if (callsHook(program, process.argv.slice(2))) {
  process.on('exit', () => {
    process.exitCode = 0;
  });
}
program.parseAsync().catch((error) => {
  process.exitCode = reportFailure(error);
});

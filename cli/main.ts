import { createProgram } from './program.js';
import { reportFailure } from './report-failure.js';

// A reader that stops early, as `head` does, is no fault. Any other lost output must not pass for success.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.exitCode = reportFailure(error);
});

createProgram()
  .parseAsync()
  .catch((error) => {
    process.exitCode = reportFailure(error);
  });

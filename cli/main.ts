import { createProgram } from './program.js';
import { reportFailure } from './report-failure.js';
import { watchStreams } from './streams.js';

watchStreams();
createProgram()
  .parseAsync()
  .catch((error) => {
    process.exitCode = reportFailure(error);
  });

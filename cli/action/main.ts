import { messageOf, UsageError } from '../../core/errors.js';
import { reportFailure } from '../report-failure.js';
import { watchStreams } from '../streams.js';
import { runAction } from './run.js';
import { annotate } from './runner.js';

function fail(error: unknown): number {
  annotate('error', messageOf(error));
  return error instanceof UsageError ? 2 : reportFailure(error);
}

watchStreams();
runAction(process.env)
  .catch(fail)
  .then((exitCode) => {
    process.exitCode = exitCode;
  });

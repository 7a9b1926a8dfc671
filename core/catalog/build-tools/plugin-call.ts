import type { Location } from '../../model/evidence.js';
import { wordsOf } from '../../text.js';
import type { Call } from '../runners/types.js';

/** What a build plugin does, as the call of a tool that stands in the build file. */
export function pluginCall(command: string, location: Location, directory: string): Call {
  return { argv: wordsOf(command), env: {}, directory, location };
}

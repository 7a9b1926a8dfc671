import type { SpelledExit } from '../../../syntax/exit-calls.js';

/** How one script can end. */
export interface Endings {
  /** `within` is the function around it. */
  exits: readonly (SpelledExit & { within?: string })[];
  /** The scripts and modules that it loads, by their names without folder or extension. */
  loads: readonly string[];
  /** It can end in no other way, but for the failure of a program that it runs, or in what it loads. */
  isComplete: boolean;
}

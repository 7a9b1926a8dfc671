import type { Location } from '../../model/evidence.js';
import type { Fix } from '../../model/fix.js';

/** Set-up that an agent rejects or ignores. What has one earns nothing, and a rule reports it. */
export interface Flaw {
  /** `file`: all of the file is lost. */
  subject: 'file' | 'hook' | 'permission' | 'setting' | 'server';
  /** Flaws of one kind in one file become one finding. */
  kind: string;
  location: Location;
  /** What really happens, as a sentence that follows the agent's name: `never runs this hook, because …`. */
  effect: string;
  repair: string;
  fix?: Fix;
  /** It is neither seen nor documented, or does little harm, so it is only a note. */
  suspected?: boolean;
}

/** Something in an agent's settings. With a flaw, it is left out of the facts, and the flaw stands in its place. */
export type MaybeFlawed<T> = T & { flaw?: Flaw };

export const replacing = ({ path, line }: Location, from: string, to: string): Fix => ({
  kind: 'replace',
  path,
  line,
  from,
  to,
});

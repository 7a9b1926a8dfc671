import { agentsMarking } from '../../../core/catalog/agents/marks.js';
import type { Issue } from '../../../core/model/mx.js';

const SESSION_LINE = /^[*_> -]{0,8}(?:origin )?session[ -]id[*_]{0,2}:[*_ `]{1,8}([\w.-]{1,100})/im;

/** What the text of an issue says of where it came from. */
export function originOf(body: string): Pick<Issue, 'byAgent' | 'session'> {
  return { byAgent: agentsMarking('', body).length > 0, session: SESSION_LINE.exec(body)?.[1] };
}

import { cite, type Facts } from '../../../core/unstable.js';
import { isDisowned, type PlacedClaim } from '../shared/claims/passages.js';
import type { Verdict } from '../shared/claims/types.js';

const LONG_VARIABLE = /^[A-Z][A-Z\d_]{9,}$/;
const SHORTEST_WORD = 5;

/** One letter inside a long word differs. In a short word or at the start, as in `S3` and `R2`, it makes another name. */
function isSlipFor(name: string, known: string): boolean {
  const slips = name.length === known.length ? [...name].flatMap((letter, at) => (letter === known[at] ? [] : at)) : [];
  const [at = 0] = slips;
  const start = name.lastIndexOf('_', at) + 1;
  const [word = ''] = name.slice(start).split('_', 1);
  return (
    slips.length === 1 && at > start && word.length >= SHORTEST_WORD && /^[A-Z]{2}$/.test(`${name[at]}${known[at]}`)
  );
}

/** A name that the code never had is a library's, unless it is a slip for one of the project's own variables. */
export function resolveUnseen(claim: PlacedClaim, { environment, past }: Facts): Verdict<'misspelled'> {
  const name = claim.text;
  for (const template of LONG_VARIABLE.test(name) ? environment.templates : []) {
    const successor = template.variables.find((known) => isSlipFor(name, known));
    if (!successor || claim.block.text.includes(successor) || isDisowned(claim) || past.isNamedInFiles(name)) continue;
    const data = { name, successor, file: template.location.path };
    return {
      answer: 'false',
      subject: name,
      messageId: 'misspelled',
      data,
      proof: [cite(template, `It has \`${successor}\`.`)],
    };
  }
  return { answer: 'unknown', needsHistory: true };
}

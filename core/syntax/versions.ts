// Compares a pinned version with the ranges of npm, Python, Composer, RubyGems, Mix and pub.

type Version = readonly number[];

const PINNED = /^(?:v|ruby-|python-|go)?(\d{1,9}(?:\.\d{1,9}){0,2})(?:\.x)?(?:-otp-\d+)?$/;
const COMPARATOR = /^(>=|<=|>|<|\^|~>|~=|~|===?|=|!=)?v?(\d{1,9}(?:\.\d{1,9}){0,2})(?:\.[x*]){0,2}$/;

/** Undefined for anything but a plain release, such as a nightly or a vendor's build. */
export const parsePin = (text: string): Version | undefined => PINNED.exec(text)?.[1]?.split('.').map(Number);

/** Compares the parts that both give, so `20` is level with `20.11`. */
export function compareShared(a: Version, b: Version): number {
  const index = a.findIndex((part, position) => position < b.length && part !== b[position]);
  return index === -1 ? 0 : (a[index] ?? 0) - (b[index] ?? 0);
}

function mayMeet(pin: Version, comparator: string): boolean {
  const match = COMPARATOR.exec(comparator);
  if (!match) return true;
  const bound = (match[2] ?? '').split('.').map(Number);
  const order = compareShared(pin, bound);
  const keeps = (parts: number) => order >= 0 && compareShared(pin, bound.slice(0, Math.max(1, parts))) === 0;
  switch (match[1]) {
    case '>=':
    case '>':
      return order >= 0;
    case '<=':
      return order <= 0;
    case '<':
      return order < 0 || (order === 0 && bound.slice(pin.length).some((part) => part > 0));
    case '^':
      return keeps(1);
    case '~':
    case '~>':
    case '~=':
      return keeps(bound.length - 1);
    case '!=':
      return true;
    default:
      return order === 0;
  }
}

/** False only when no release of the pin can be in the range. What cannot be read is allowed. */
export function mayAllow(range: string, pin: Version): boolean {
  return range.split(/\|\|?| or /).some((alternative) => {
    const comparators = alternative
      .replace(/^ ?([\d.]+) - /, '>=$1 <=')
      .replace(/([<>=~^]) /g, '$1')
      .split(/[\s,]+/);
    return comparators.every((comparator) => mayMeet(pin, comparator));
  });
}

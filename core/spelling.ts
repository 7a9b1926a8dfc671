export function editDistance(a: string, b: string): number {
  let previous = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let row = 1; row <= a.length; row += 1) {
    const current = [row];
    for (let column = 1; column <= b.length; column += 1) {
      const substitution = (previous[column - 1] ?? 0) + (a[row - 1] === b[column - 1] ? 0 : 1);
      current.push(Math.min(substitution, (previous[column] ?? 0) + 1, (current[column - 1] ?? 0) + 1));
    }
    previous = current;
  }
  return previous[b.length] ?? 0;
}

const FEW_CHOICES = 10;

/** What to add to an "unknown name" error: the nearest valid spelling, or the choices when none is near. */
export function spellingHint(given: string, valid: readonly string[]): string {
  const wanted = given.toLowerCase().slice(0, 100);
  const isShortFor = (name: string) => name.endsWith(`/${wanted}`) || name.startsWith(`${wanted}-`);
  const distanceTo = (name: string) => (isShortFor(name) ? 1 : editDistance(wanted, name.toLowerCase()));
  const [nearest] = valid.map((name) => ({ name, distance: distanceTo(name) })).sort((a, b) => a.distance - b.distance);
  if (!nearest) return '';
  if (nearest.distance <= Math.max(2, wanted.length / 3)) return ` Did you mean "${nearest.name}"?`;
  return valid.length <= FEW_CHOICES ? ` Choose from ${valid.join(', ')}.` : ` The nearest is "${nearest.name}".`;
}

/** Whether a name fits a pattern in which `*` stands for anything. */
export function fitsWildcard(name: string, pattern: string): boolean {
  const [first = '', ...parts] = pattern.split('*');
  const last = parts.pop();
  if (last === undefined) return name === pattern;
  let offset = name.startsWith(first) ? first.length : -1;
  for (const part of parts) {
    const found = offset === -1 ? -1 : name.indexOf(part, offset);
    offset = found === -1 ? -1 : found + part.length;
  }
  return offset !== -1 && name.length - last.length >= offset && name.endsWith(last);
}

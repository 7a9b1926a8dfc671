/** A change that is safe and certain. */
export type Fix =
  /** `from` starts on the line, and may run on over the next ones. */
  | { kind: 'replace'; path: string; line: number; from: string; to: string }
  | { kind: 'append'; path: string; text: string }
  | { kind: 'executable'; path: string }
  | { kind: 'rename'; path: string; to: string };

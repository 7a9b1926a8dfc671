import type { Evidence, Facts, Fix, GuidanceDocument, Location } from '../../../../core/unstable.js';

/** Something that a line of guidance says about the repository. */
export interface Claim {
  /** As written. */
  text: string;
  location: Location;
}

/** Why a claim is false, or is suspected to be. */
export interface Fault<MessageId extends string = string> {
  /** `false` is a warning, and needs evidence that the reader can check. `suspected` is a note. */
  answer: 'false' | 'suspected';
  /** The thing that is missing or wrong. It must survive lines moving, since the fingerprint holds it. */
  subject: string;
  messageId: MessageId;
  data?: Readonly<Record<string, string | number>>;
  /** The commit, the line that says otherwise, or what was looked for and where. */
  proof: readonly Evidence[];
  /** The edit to the claim's line, where it is certain. */
  edit?: Pick<Extract<Fix, { kind: 'replace' }>, 'from' | 'to'>;
}

export type Verdict<MessageId extends string = string> =
  | { answer: 'true' }
  /** `needsHistory`: older commits could settle it, so a shallow clone says that it was not checked. */
  | { answer: 'unknown'; needsHistory?: boolean }
  | Fault<MessageId>;

export const TRUE = { answer: 'true' } as const;
export const UNKNOWN = { answer: 'unknown' } as const;

/** One kind of claim: how to find them in a document, and how to settle them. */
export interface Resolver<Kind extends Claim, MessageId extends string> {
  /** What one is called, such as `path`. */
  noun: string;
  claimsIn(document: GuidanceDocument, facts: Facts): readonly Kind[];
  resolve(claim: Kind, facts: Facts): Verdict<MessageId>;
}

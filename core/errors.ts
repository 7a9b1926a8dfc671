import { maskSecrets } from './secrets/mask.js';

/** A mistake in what the user asked for or configured. Front doors print its message alone, and exit 2. */
export class UsageError extends Error {
  override name = 'UsageError';
}

export const messageOf = (error: unknown): string =>
  maskSecrets(error instanceof Error ? error.message : String(error));

/** The `code` of a Node.js system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

/** Bounds on what a scanned repository can make the engine do. Each is far above real use. */
export const LIMITS = {
  /** Bytes of one file. */
  fileSize: 4 * 1024 * 1024,
  /** Characters in a document or a shell script, and in one of its lines, not counting embedded images. */
  textLength: 1_000_000,
  lineLength: 100_000,
  /** Levels of nesting in JSON, YAML, TOML, XML or shell. */
  nesting: 200,
  /** Weighted uses of YAML aliases in one file. */
  aliasExpansion: 10_000,
  /** Symbolic links followed for one path. */
  linkHops: 32,
  /** Hops from a command to a tool. */
  commandDepth: 32,
} as const;

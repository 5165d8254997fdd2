/** Far above real use; docs/formats.md states them. */
export const LIMITS = {
  replyCharacters: 8_000_000,
  lineBytes: 250_000_000,
  nesting: 64,
  findings: 100,
  callsInTurn: 200,
  argumentCharacters: 100_000,
  episodeCharacters: 16_000_000,
  schemaAlternatives: 256,
  suiteItems: 50_000,
  suiteFileBytes: 5_000_000,
} as const;

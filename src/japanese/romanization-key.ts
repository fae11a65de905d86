// Tells whether two spellings are the same name in different romanisation styles.

/** Kōbe, Koube and KOBE give one key, as do Shimbashi and Shin-bashi. */
export function romanizationKey(spelling: string): string {
  return spelling
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/m(?=[bmp])/g, "n")
    .replace(/o(?:[ou]|h(?![aeiouy]))+/g, "o")
    .replace(/u+/g, "u");
}

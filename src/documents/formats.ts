// The formats of document, and which one a file's name says.

export const FORMATS = ["txt", "srt", "vtt", "ass", "html", "md", "docx", "xlsx", "epub", "xliff"] as const;
export type Format = (typeof FORMATS)[number];

// biome-ignore format: a table
const BY_EXTENSION = new Map<string, Format>([
  ...FORMATS.map((format) => [format, format] as const),
  ["text", "txt"], ["ssa", "ass"], ["htm", "html"], ["xhtml", "html"], ["markdown", "md"], ["xlf", "xliff"],
  ["docm", "docx"], ["xlsm", "xlsx"],
]);

/** Undefined if the extension is none of a format's. */
export const formatOf = (fileName: string): Format | undefined =>
  BY_EXTENSION.get(/\.(\w+)$/.exec(fileName)?.[1].toLowerCase() ?? "");

// A spreadsheet runs a cell that begins like a formula. An apostrophe keeps it text, and reading takes that off again.

export function toCell(text: string): string {
  const plain = text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^(?='*[=+\-@＝＋－＠])/, "'");
  return plain.includes('"') ? `"${plain.replaceAll('"', '""')}"` : plain;
}

export const fromCell = (cell: string): string => cell.trim().replace(/^'(?='*[=+\-@＝＋－＠])/, "");

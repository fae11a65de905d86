// Measures and cuts work by its characters, which is about how its time grows.

export interface Text {
  readonly text: string;
}

export const lengthOf = (items: readonly Text[]): number => items.reduce((sum, { text }) => sum + text.length, 0);

/** 0 for a few sentences, 1 for a page, 2 for a part of a document. */
export function sizeClassOf(items: readonly Text[]): number {
  const length = lengthOf(items);
  return [400, 4000].filter((limit) => length > limit).length;
}

/** In order, each of at most `size` characters or of one item. */
export function chunksOf<Item extends Text>(items: readonly Item[], size: number): Item[][] {
  const chunks: Item[][] = [];
  let room = -1;
  for (const item of items) {
    if (item.text.length > room) {
      chunks.push([]);
      room = size;
    }
    chunks[chunks.length - 1].push(item);
    room -= item.text.length;
  }
  return chunks;
}

// The first ids of every target vocabulary.

export const PAD = 0;
export const START = 1;
export const END = 2;
export const UNKNOWN = 3;
export const SLOT_COUNT = 12;

export const slotId = (slot: number): number => UNKNOWN + 1 + slot;
export const slotToken = (slot: number): string => `<slot${slot}>`;

export const RESERVED_TOKENS: readonly string[] = [
  ...["<pad>", "<s>", "</s>", "<unk>"],
  ...Array.from({ length: SLOT_COUNT }, (_, slot) => slotToken(slot)),
];

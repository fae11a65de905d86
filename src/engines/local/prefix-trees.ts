// Packs token sequences into trees, so that the decoder reads each shared prefix once.
import { END, START } from "../../models/special-tokens.ts";

export interface PrefixTree {
  /** Node 0 is the start token. A node comes after its parent, and its depth is its position. */
  readonly nodes: { readonly token: number; readonly parent: number; readonly depth: number }[];
  /** For each of its sequences, the node that predicts each of its tokens, and then the end. */
  readonly paths: { readonly sequence: number; readonly nodes: number[]; readonly next: number[] }[];
}

function sharedLength(a: readonly number[], b: readonly number[]): number {
  const differs = a.findIndex((token, at) => token !== b[at]);
  return differs < 0 ? a.length : differs;
}

/** Attention costs the square of a tree's size, so a new tree is begun once one has `size` nodes. */
export function prefixTrees(sequences: readonly (readonly number[])[], size: number): PrefixTree[] {
  const sorted = [...sequences.entries()].sort(([, a], [, b]) => {
    const shared = sharedLength(a, b);
    return (a[shared] ?? -1) - (b[shared] ?? -1);
  });
  const trees: PrefixTree[] = [];
  for (const [sequence, tokens] of sorted) {
    if ((trees.at(-1)?.nodes.length ?? size) >= size)
      trees.push({ nodes: [{ token: START, parent: 0, depth: 0 }], paths: [] });
    const { nodes, paths } = trees[trees.length - 1];
    // In sorted order, the sequence before this one shares the most with it.
    const before = paths.at(-1);
    const path = before ? before.nodes.slice(0, 1 + sharedLength(sequences[before.sequence], tokens)) : [0];
    for (const token of tokens.slice(path.length - 1))
      path.push(nodes.push({ token, parent: path[path.length - 1], depth: path.length }) - 1);
    paths.push({ sequence, nodes: path, next: [...tokens, END] });
  }
  return trees;
}

// A linear-chain conditional random field (Lafferty et al. 2001), over valid tag sequences only.
// scores is [length, tags], and transitions is [tags before, tags].
import { canFollow, isOpen } from "./tags.ts";

/** For each tag, those that may come before it. */
function predecessorsOf(count: number): number[][] {
  const all = [...Array(count).keys()];
  return all.map((tag) => all.filter((before) => canFollow(before, tag)));
}

/** Viterbi's search, as a function of one text's scores. */
export function tagSearch(transitions: Float32Array, count: number): (scores: Float32Array) => Uint8Array {
  const predecessors = predecessorsOf(count);
  const finals = [...predecessors.keys()].filter((tag) => !isOpen(tag));
  return (scores) => {
    const tags = new Uint8Array(scores.length / count);
    const cameFrom = new Uint8Array(scores.length);
    let [best, next] = [new Float32Array(count).fill(-Infinity, 1), new Float32Array(count)];
    for (let row = 0; row < scores.length; row += count, [best, next] = [next, best]) {
      for (let tag = 0; tag < count; tag++) {
        let highest = -Infinity;
        for (const before of predecessors[tag]) {
          const score = best[before] + transitions[before * count + tag];
          if (score <= highest) continue;
          highest = score;
          cameFrom[row + tag] = before;
        }
        next[tag] = highest + scores[row + tag];
      }
    }
    let tag = finals.reduce((chosen, other) => (best[other] > best[chosen] ? other : chosen));
    for (let at = tags.length - 1; at >= 0; tag = cameFrom[at-- * count + tag]) tags[at] = tag;
    return tags;
  };
}

/** The negative log-likelihood of `tags`. Its gradient, times `weight`, is added to the two gradient arrays. */
export function crfLoss(
  scores: Float32Array,
  transitions: Float32Array,
  tags: Uint8Array,
  weight: number,
  gradient: { readonly scores: Float32Array; readonly transitions: Float32Array },
): number {
  const count = scores.length / tags.length;
  const predecessors = predecessorsOf(count);
  const links = new Float64Array(transitions).map(Math.exp);
  // Each position's forward probabilities are scaled to sum to one, and `emitted` takes in that scale.
  const emitted = new Float64Array(scores.length);
  const forward = new Float64Array(scores.length + count).fill(1, 0, 1);
  let loss = 0;
  for (let at = 0; at < tags.length; at++) {
    const row = at * count;
    const gold = scores[row + tags[at]];
    let total = 0;
    for (let tag = 0; tag < count; tag++) {
      emitted[row + tag] = at === tags.length - 1 && isOpen(tag) ? 0 : Math.exp(scores[row + tag] - gold);
      let arriving = 0;
      for (const before of predecessors[tag]) arriving += forward[row + before] * links[before * count + tag];
      forward[row + count + tag] = arriving * emitted[row + tag];
      total += forward[row + count + tag];
    }
    for (let tag = 0; tag < count; tag++) {
      forward[row + count + tag] /= total;
      emitted[row + tag] /= total;
    }
    const link = (tags[at - 1] ?? 0) * count + tags[at];
    loss += Math.log(total) - transitions[link];
    gradient.scores[row + tags[at]] -= weight;
    gradient.transitions[link] -= weight;
  }

  let backward = new Float64Array(count).fill(1);
  for (let row = scores.length - count; row >= 0; row -= count) {
    const earlier = new Float64Array(count);
    for (let tag = 0; tag < count; tag++) {
      gradient.scores[row + tag] += weight * forward[row + count + tag] * backward[tag];
      for (const before of predecessors[tag]) {
        const onward = links[before * count + tag] * emitted[row + tag] * backward[tag];
        earlier[before] += onward;
        gradient.transitions[before * count + tag] += weight * forward[row + before] * onward;
      }
    }
    backward = earlier;
  }
  return loss * weight;
}

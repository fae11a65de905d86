// A linear-chain conditional random field (Lafferty et al. 2001), over valid tag sequences only.
// scores is [length, tags], and transitions is [tags before, tags].
import { canFollow } from "./tags.ts";

export function bestTags(scores: Float32Array, transitions: Float32Array, count: number): Uint8Array {
  const length = scores.length / count;
  const cameFrom = new Uint8Array(scores.length);
  let [best, next] = [new Float64Array(count).fill(-Infinity, 1), new Float64Array(count)];
  for (let at = 0; at < length; at++, [best, next] = [next, best]) {
    next.fill(-Infinity);
    for (let tag = 0; tag < count; tag++) {
      for (let before = 0; before < count; before++) {
        const score = best[before] + transitions[before * count + tag] + scores[at * count + tag];
        if (score <= next[tag] || !canFollow(before, tag)) continue;
        next[tag] = score;
        cameFrom[at * count + tag] = before;
      }
    }
  }
  const tags = new Uint8Array(length);
  for (let at = length - 1, tag = best.indexOf(Math.max(...best)); at >= 0; tag = cameFrom[at-- * count + tag])
    tags[at] = tag;
  return tags;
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
  const links = Float64Array.from(transitions, (score, at) =>
    canFollow(Math.floor(at / count), at % count) ? Math.exp(score) : 0,
  );
  // Each position's forward probabilities are scaled to sum to one, and `emitted` takes in that scale.
  const emitted = new Float64Array(scores.length);
  const forward = new Float64Array(scores.length + count).fill(1, 0, 1);
  let loss = 0;
  for (let at = 0; at < tags.length; at++) {
    const row = at * count;
    const gold = scores[row + tags[at]];
    let total = 0;
    for (let tag = 0; tag < count; tag++) {
      emitted[row + tag] = Math.exp(scores[row + tag] - gold);
      let arriving = 0;
      for (let before = 0; before < count; before++) arriving += forward[row + before] * links[before * count + tag];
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
      for (let before = 0; before < count; before++) {
        const onward = links[before * count + tag] * emitted[row + tag] * backward[tag];
        earlier[before] += onward;
        gradient.transitions[before * count + tag] += weight * forward[row + before] * onward;
      }
    }
    backward = earlier;
  }
  return loss * weight;
}

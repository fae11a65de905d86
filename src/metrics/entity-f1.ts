// F1 over entities whose span and class are both exactly right.
import type { Entity } from "../models/tagger/tags.ts";
import type { Metric } from "./metric.ts";

export const entityF1: Metric<readonly Entity[], readonly Entity[]> = {
  signature: "span:exact|class:exact|average:micro",
  statistics(found, expected) {
    const isRight = (entity: Entity): boolean =>
      expected.some(
        ({ start, end, class: name }) => start === entity.start && end === entity.end && name === entity.class,
      );
    return [found.filter(isRight).length, found.length + expected.length];
  },
  score: ([right, total]) => (total > 0 ? (200 * right) / total : 0),
};

// A bidirectional LSTM (Huang et al. 2015), unrolled in the graph so that its gradient needs no rule of its own.
import type { Value } from "../../tensor/graph.ts";
import { sigmoid, tanh } from "../../tensor/nonlinear.ts";
import { add, asMatrix, gatherRows, multiply, op, stack } from "../../tensor/ops.ts";
import { floats, ints } from "../../tensor/tensor.ts";
import type { Context } from "./context.ts";

/** A longer sentence is read in runs of this many characters. */
const STEPS = 48;
const DIRECTIONS = ["forward", "backward"];
const GATES = ["input", "forget", "output", "cell"];

export const bilstm: Context = {
  layers(width) {
    const names = DIRECTIONS.flatMap((direction) => GATES.map((gate) => `lstm.${direction}.${gate}`));
    return Object.fromEntries(names.flatMap((name) => ["x", "h"].map((from) => [`${name}.${from}`, [width, width]])));
  },

  feeds(sentences, rowCount, width) {
    const runs = sentences.flatMap(({ start, length }) =>
      Array.from({ length: Math.ceil(length / STEPS) }, (_, run) => ({
        start: start + run * STEPS,
        length: Math.min(STEPS, length - run * STEPS),
      })),
    );
    const perDirection = DIRECTIONS.flatMap((direction) => {
      // Which row each step of each run reads, and the other way round.
      const [rows, places] = [ints([STEPS, runs.length]), ints([rowCount])];
      for (const [run, { start, length }] of runs.entries()) {
        for (let step = 0; step < length; step++) {
          const row = start + (direction === "forward" ? step : length - 1 - step);
          rows.data[step * runs.length + run] = row;
          places.data[row] = step * runs.length + run;
        }
      }
      return [
        [`${direction}Rows`, rows],
        [`${direction}Places`, places],
      ];
    });
    return { ...Object.fromEntries(perDirection), emptyState: floats([runs.length, width]) };
  },

  apply(weights, x) {
    const { graph } = weights;
    const empty = graph.input("emptyState", "float32");
    const read = (direction: string): Value => {
      const rows = graph.input(`${direction}Rows`, "int32");
      const outputs: Value[] = [];
      for (let step = 0, cell = empty; step < STEPS; step++) {
        const now = gatherRows(x, op("Gather", [rows, graph.literal(ints([], Int32Array.of(step)))])); // [runs, width]
        const [input, forget, output, candidate] = GATES.map((gate) =>
          add(
            weights.dense(now, `lstm.${direction}.${gate}.x`),
            weights.dense(outputs.at(-1) ?? empty, `lstm.${direction}.${gate}.h`),
          ),
        );
        cell = add(multiply(sigmoid(forget), cell), multiply(sigmoid(input), tanh(candidate)));
        outputs.push(multiply(sigmoid(output), tanh(cell)));
      }
      return gatherRows(asMatrix(stack(outputs)), graph.input(`${direction}Places`, "int32"));
    };
    return DIRECTIONS.map(read).reduce(add);
  },
};

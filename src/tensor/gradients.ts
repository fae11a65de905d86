// Reverse-mode differentiation: extends a graph with the nodes that compute its gradients.
import type { GradientRule, Value } from "./graph.ts";

/** Records how the gradient of `result` reaches its operands. */
export function differentiable(result: Value, ...rules: GradientRule[]): Value {
  result.gradientRules = rules.filter(([operand]) => operand.trainable);
  return result;
}

/** The gradient of a scalar `loss` for each of `inputs` that it depends on. */
export function gradients(loss: Value, inputs: ReadonlyMap<string, Value>): Record<string, Value> {
  const { graph } = loss;
  const leaves = new Set(inputs.values());
  const found = new Map<Value, Value>([[loss, graph.scalar(1)]]);
  for (const value of dependencyOrder(loss).reverse()) {
    if (!value.gradientRules && !leaves.has(value)) throw new Error(`${value.name} has no gradient rule`);
    for (const [operand, rule] of value.gradientRules ?? []) {
      const share = rule(found.get(value) as Value);
      const earlier = found.get(operand);
      found.set(operand, earlier ? graph.node("Add", [earlier, share], ["float32"])[0] : share);
    }
  }
  return Object.fromEntries(
    [...inputs].filter(([, input]) => found.has(input)).map(([name, input]) => [name, found.get(input) as Value]),
  );
}

/** Every trainable value behind `root`, each after its operands. */
function dependencyOrder(root: Value): Value[] {
  const ordered = new Set<Value>();
  const visit = (value: Value): void => {
    if (ordered.has(value)) return;
    for (const [operand] of value.gradientRules ?? []) visit(operand);
    ordered.add(value);
  };
  visit(root);
  return [...ordered];
}

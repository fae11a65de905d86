// AdamW (Loshchilov and Hutter 2019), RAdam (Liu et al. 2020) and SGD with momentum. All decay weights apart from the gradient.

export type OptimizerName = "adamw" | "radam" | "sgd";

/** Equally long views of one tensor's state. */
export interface OptimizerState {
  readonly values: Float32Array;
  readonly gradient: Float32Array;
  readonly momentum: Float32Array;
  readonly variance: Float32Array;
}

export interface Update {
  /** From 1. */
  readonly step: number;
  readonly rate: number;
  readonly weightDecay: number;
  /** Multiplies the gradient, to clip it. */
  readonly gradientScale: number;
}

const BETA1 = 0.9;
const BETA2 = 0.98;
const EPSILON = 1e-8;

/** `rectifier` scales the adaptive step. Without one, the step is plain momentum. */
function adam(state: OptimizerState, update: Update, rectifier: number | undefined): void {
  const { values, gradient, momentum, variance } = state;
  const { step, rate, weightDecay, gradientScale } = update;
  const kept = 1 - rate * weightDecay;
  const size = (rate * (rectifier ?? 1)) / (1 - BETA1 ** step);
  const varianceScale = 1 / (1 - BETA2 ** step);
  const adaptive = rectifier !== undefined;
  for (let i = 0; i < values.length; i++) {
    const g = gradient[i] * gradientScale;
    const m = BETA1 * momentum[i] + (1 - BETA1) * g;
    const v = BETA2 * variance[i] + (1 - BETA2) * g * g;
    momentum[i] = m;
    variance[i] = v;
    values[i] = values[i] * kept - (size * m) / (adaptive ? Math.sqrt(v * varianceScale) + EPSILON : 1);
  }
}

function radam(state: OptimizerState, update: Update): void {
  // How many gradients the variance has in effect averaged, now and in the limit.
  const limit = 2 / (1 - BETA2) - 1;
  const now = limit - (2 * update.step * BETA2 ** update.step) / (1 - BETA2 ** update.step);
  const rectifier = Math.sqrt(((now - 4) * (now - 2) * limit) / ((limit - 4) * (limit - 2) * now));
  adam(state, update, now > 5 ? rectifier : undefined);
}

function sgd({ values, gradient, momentum }: OptimizerState, { rate, weightDecay, gradientScale }: Update): void {
  for (let i = 0; i < values.length; i++) {
    momentum[i] = BETA1 * momentum[i] + gradient[i] * gradientScale;
    values[i] = values[i] * (1 - rate * weightDecay) - rate * momentum[i];
  }
}

export const OPTIMIZERS: Record<OptimizerName, (state: OptimizerState, update: Update) => void> = {
  adamw: (state, update) => adam(state, update, 1),
  radam,
  sgd,
};

/** The share of the full learning rate at `step`: up in a line, level, then down in a line over the last steps. */
export function rateShare(step: number, run: { steps: number; warmupSteps: number; decayShare: number }): number {
  return Math.min(1, step / run.warmupSteps, (run.steps - step + 1) / (run.steps * run.decayShare));
}

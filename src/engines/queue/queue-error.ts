import { KoyuError } from "../../errors.ts";

/** Redis or the workers are out of reach. */
export class QueueError extends KoyuError {
  override name = "QueueError";
}

// How a failure becomes a reply. Bad input is never a 5xx, which DeepL's clients would retry.
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { QueueError } from "../engines/queue/queue-error.ts";
import { ServiceError } from "../engines/services/service.ts";
import { causeOf, InputError, KoyuError, LimitError, UsageError } from "../errors.ts";

export class Refusal extends KoyuError {
  override name = "Refusal";
  readonly statusCode: number;

  constructor(statusCode: number, message: string) {
    super(message);
    this.statusCode = statusCode;
  }
}

/** DeepL's clients read `message`, and LibreTranslate's read `error`. */
export const errorSchema = z.object({ message: z.string(), error: z.string() });

function statusOf(error: unknown): number {
  if (error instanceof LimitError) return 413;
  if (error instanceof InputError || error instanceof UsageError) return 400;
  if (error instanceof ServiceError) return 502;
  if (error instanceof QueueError) return 503;
  return (error as FastifyError).statusCode ?? 500;
}

/** An unforeseen error's message may show the server's insides. */
export const messageOf = (error: unknown): string =>
  error instanceof KoyuError || statusOf(error) < 500 ? causeOf(error) : "internal error";

export function replyWithError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const status = statusOf(error);
  const message =
    error.code === "FST_ERR_CTP_BODY_TOO_LARGE"
      ? `the request is larger than this route's limit of ${request.routeOptions.bodyLimit.toLocaleString("en")} bytes`
      : messageOf(error);
  if (status === 429 || status === 503) reply.header("retry-after", 1);
  reply.code(status).type("application/json").send({ message, error: message });
}

// LibreTranslate, which has no official client for Node.
import ky, { HTTPError } from "ky";
import { z } from "zod";
import { validate } from "../../io/validate.ts";
import type { TranslationRequest } from "../../models/source-tokenizer.ts";
import { LONGEST_WAIT, withDeadline } from "./deadline.ts";
import type { Service, ServiceSettings } from "./service.ts";

const answerSchema = z.object({ translatedText: z.array(z.string()) });
const refusalSchema = z.object({ error: z.string() });

type Answer = { readonly texts: string[] } | { readonly status: number; readonly reason: string };

/** How a server with --batch-limit or --char-limit refuses a request. */
const OVER_LIMIT = /exceeds text limit/i;

export function connect({ url = "http://localhost:5000", key, timeout, retries }: ServiceSettings): Service {
  const batch = { texts: 25, characters: 2000 };

  async function post(requests: readonly TranslationRequest[], signal: AbortSignal): Promise<Answer> {
    const response = await ky
      .post(`${url.replace(/\/translate$/, "")}/translate`, {
        json: { q: requests.map(({ text }) => text), source: "ja", target: "en", format: "text", api_key: key },
        retry: {
          limit: retries,
          methods: ["post"],
          retryOnTimeout: true,
          maxRetryAfter: LONGEST_WAIT,
          delay: (count) => 500 * 2 ** count,
        },
        timeout,
        signal,
        // A redirect would take the text and the key to a host that the user did not name.
        redirect: "manual",
      })
      .catch((error: unknown) => {
        if (error instanceof HTTPError) return error.response;
        throw error;
      });
    // The request that ky made may be collected by now, and with it the link from the signal to the connection.
    const body = new Response(response.body?.pipeThrough(new TransformStream(), { signal })).json();
    if (response.ok) return { texts: validate(await body, answerSchema).translatedText };
    const refusal = refusalSchema.safeParse(await body.catch(() => undefined));
    return { status: response.status, reason: refusal.data?.error ?? response.statusText };
  }

  async function send(requests: readonly TranslationRequest[], signal?: AbortSignal): Promise<string[]> {
    const answer = await withDeadline({ timeout, retries }, signal, (ended) => post(requests, ended));
    if ("texts" in answer) return answer.texts;
    const { status, reason } = answer;
    if (requests.length === 1 || !(status === 413 || OVER_LIMIT.test(reason))) throw new Error(`${status} ${reason}`);
    const half = Math.ceil(requests.length / 2);
    batch.texts = Math.min(batch.texts, half);
    return [...(await send(requests.slice(0, half), signal)), ...(await send(requests.slice(half), signal))];
  }

  return { batch, concurrency: 1, send };
}

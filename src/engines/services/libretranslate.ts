// LibreTranslate, which has no official client for Node.
import ky, { HTTPError } from "ky";
import { z } from "zod";
import { validate } from "../../io/validate.ts";
import type { TranslationRequest } from "../../models/source-tokenizer.ts";
import { deadline, LONGEST_WAIT, type Service, type ServiceSettings } from "./service.ts";

const answerSchema = z.object({ translatedText: z.array(z.string()) });
const refusalSchema = z.object({ error: z.string() });

/** How a server with --batch-limit or --char-limit refuses a request. */
const OVER_LIMIT = /exceeds text limit/i;

export function connect({ url = "http://localhost:5000", key, timeout, retries }: ServiceSettings): Service {
  const batch = { texts: 25, characters: 2000 };

  async function send(requests: readonly TranslationRequest[], signal?: AbortSignal): Promise<string[]> {
    try {
      const answer = ky.post(`${url.replace(/\/translate$/, "")}/translate`, {
        json: { q: requests.map(({ text }) => text), source: "ja", target: "en", format: "text", api_key: key },
        retry: {
          limit: retries,
          methods: ["post"],
          retryOnTimeout: true,
          maxRetryAfter: LONGEST_WAIT,
          delay: (count) => 500 * 2 ** count,
        },
        timeout,
        signal: deadline({ timeout, retries }, signal),
        // A redirect would take the text and the key to a host that the user did not name.
        redirect: "manual",
      });
      return validate(await answer.json(), answerSchema).translatedText;
    } catch (error) {
      if (!(error instanceof HTTPError)) throw error;
      const { status, statusText } = error.response;
      const reason =
        refusalSchema.safeParse(await error.response.json().catch(() => undefined)).data?.error ?? statusText;
      if (requests.length === 1 || !(status === 413 || OVER_LIMIT.test(reason))) throw new Error(`${status} ${reason}`);
      const half = Math.ceil(requests.length / 2);
      batch.texts = Math.min(batch.texts, half);
      return [...(await send(requests.slice(0, half), signal)), ...(await send(requests.slice(half), signal))];
    }
  }

  return { batch, concurrency: 1, send };
}

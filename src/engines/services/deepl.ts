// DeepL, through its official client.
import { DeepLClient } from "deepl-node";
import { UsageError } from "../../errors.ts";
import { withDeadline } from "./deadline.ts";
import type { Service, ServiceSettings } from "./service.ts";

export function connect({ url, key, timeout, retries }: ServiceSettings): Service {
  if (!key) throw new UsageError("DeepL needs a key in DEEPL_AUTH_KEY");
  const client = new DeepLClient(key, {
    serverUrl: url,
    minTimeout: timeout,
    maxRetries: retries,
    sendPlatformInfo: false,
  });
  return {
    // A request holds at most 50 texts and 128 KiB, and a form writes a Japanese character in 9 bytes.
    batch: { texts: 50, characters: 14_000 },
    concurrency: 2,
    async send(requests, signal) {
      const texts = requests.map(({ text }) => text);
      // The client can't be stopped, so an abort only ends the wait for it.
      const results = await withDeadline({ timeout, retries }, signal, () =>
        client.translateText(texts, "ja", "en-US"),
      );
      return results.map(({ text }) => text);
    },
  };
}

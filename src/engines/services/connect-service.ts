// Finds a service's client and its settings, and keeps its key out of everything that it throws.
import { causeOf, KoyuError, UsageError } from "../../errors.ts";
import { type Service, ServiceError, type ServiceName, type ServiceSettings } from "./service.ts";

export interface ServiceOptions {
  readonly url?: string;
  /** For openai. */
  readonly model?: string;
  /** Of one try, in seconds. */
  readonly timeout?: number;
  readonly retries?: number;
}

interface Listing {
  readonly keyVariables: readonly string[];
  readonly timeout: number;
  readonly load: () => Promise<{ connect(settings: ServiceSettings): Service | Promise<Service> }>;
}

const SERVICES: Record<ServiceName, Listing> = {
  deepl: { keyVariables: ["DEEPL_AUTH_KEY", "DEEPL_API_KEY"], timeout: 30, load: () => import("./deepl.ts") },
  libretranslate: { keyVariables: ["LIBRETRANSLATE_API_KEY"], timeout: 60, load: () => import("./libretranslate.ts") },
  openai: { keyVariables: ["OPENAI_API_KEY"], timeout: 120, load: () => import("./openai.ts") },
};

const RETRIES = 4;
const LONGEST_MESSAGE = 300;

function checkedUrl(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (!parsed || !/^https?:$/.test(parsed.protocol))
    throw new UsageError("the engine's URL must begin with http:// or https://");
  if (parsed.username || parsed.password || parsed.search)
    throw new UsageError("the engine's URL may hold no password and no query: the key comes from the environment");
  return parsed.origin + parsed.pathname.replace(/\/+$/, "");
}

/** Node's fetch gives its reason, such as a refused connection, only as the innermost cause. */
function reasonOf(error: unknown): string {
  const inner = error instanceof AggregateError ? error.errors[0] : (error as Error | undefined)?.cause;
  return inner instanceof Error ? reasonOf(inner) : causeOf(error);
}

export async function connectService(name: ServiceName, options: ServiceOptions): Promise<Service> {
  const { keyVariables, timeout, load } = SERVICES[name];
  const variable = keyVariables.find((candidate) => process.env[candidate]?.trim());
  const key = variable && process.env[variable]?.trim();
  if (key && /[^!-~]/.test(key)) throw new UsageError(`${variable} holds a character that no key has`);

  // A client's own error holds the request, and a server may quote the key. So only the words pass, without it.
  const fail = (error: unknown): never => {
    if (error instanceof KoyuError) throw error;
    const secrets = key ? [key, encodeURIComponent(key), JSON.stringify(key).slice(1, -1)] : [];
    const reason = secrets.reduce((text, secret) => text.replaceAll(secret, "[key]"), reasonOf(error));
    throw new ServiceError(`${name}: ${reason.replace(/\p{Cc}/gu, " ").slice(0, LONGEST_MESSAGE)}`);
  };
  const settings = {
    url: options.url === undefined ? undefined : checkedUrl(options.url),
    key,
    model: options.model,
    timeout: Math.ceil(1000 * (options.timeout ?? timeout)),
    retries: options.retries ?? RETRIES,
  };
  const service = await load()
    .then(({ connect }) => connect(settings))
    .catch(fail);
  return {
    ...service,
    async send(requests, signal) {
      const texts = await service
        .send(requests, signal)
        .catch(fail)
        .finally(() => signal?.throwIfAborted());
      if (texts.length !== requests.length || texts.some((text) => typeof text !== "string"))
        throw new ServiceError(`${name}: the answer does not hold one translation for each text`);
      return texts;
    },
  };
}

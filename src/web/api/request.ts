// Calls the server. A refused key is asked for again, and a full queue is waited for.
import { signal } from "@preact/signals";
import { apiKey, askForKey } from "./api-key.ts";

export class RequestError extends Error {
  /** 0 if no reply came. */
  readonly status: number;

  constructor(status: number, message = "") {
    super(message);
    this.status = status;
  }
}

export interface RequestOptions {
  readonly body?: object;
  readonly signal?: AbortSignal;
}

/** A method and a path. Paths are relative, so that a proxy may serve the page under one of its own. */
type Route = `${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} ${string}`;

const MOST_WAITS = 4;
const LARGEST_UPLOAD = 100 * 2 ** 20;

/** How many requests are waiting for room in the server's queue. */
export const waitingForRoom = signal(0);

function send(route: Route, key: string, { body, signal }: RequestOptions): Promise<Response> {
  const [method, path] = route.split(" ");
  const isJson = body && !(body instanceof FormData);
  return fetch(path, {
    method,
    signal,
    headers: { ...(key && { authorization: `Bearer ${key}` }), ...(isJson && { "content-type": "application/json" }) },
    body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
  }).catch(() => Promise.reject(new RequestError(0)));
}

async function waitForRoom({ headers }: Response): Promise<void> {
  waitingForRoom.value++;
  await new Promise((resolve) => setTimeout(resolve, 1000 * (Number(headers.get("retry-after")) || 1)));
  waitingForRoom.value--;
}

export async function request(route: Route, options: RequestOptions = {}): Promise<Response> {
  for (let waits = 0; ; ) {
    const key = apiKey.value;
    const response = await send(route, key, options);
    if (response.ok) return response;
    // A proxy's refusal is not JSON.
    const { message = "" }: { message?: string } = await response.json().catch(() => ({}));
    if (response.status === 403 && message.includes("API key")) await (key === apiKey.value && askForKey());
    else if (response.status === 429 && waits++ < MOST_WAITS) await waitForRoom(response);
    else throw new RequestError(response.status, message);
  }
}

export const requestJson = async <Reply>(route: Route, options?: RequestOptions): Promise<Reply> =>
  (await request(route, options)).json();

/** Browsers lose the server's refusal of a body that they are still sending, so the size is checked here. */
export function upload(file: File, fields: Record<string, string> = {}): FormData {
  if (file.size > LARGEST_UPLOAD)
    throw new RequestError(413, `${file.name}: the limit is ${LARGEST_UPLOAD / 2 ** 20} MB`);
  const form = new FormData();
  for (const [name, value] of Object.entries({ ...fields, file })) form.set(name, value);
  return form;
}

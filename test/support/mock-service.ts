// A loopback server that speaks the three services' protocols, with a word-for-word translator behind it.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

// biome-ignore format: a table
const WORDS = {
  "大阪": "Osaka", "ボストン": "Boston", "田中": "Tanaka", "スミス": "Smith", "犬山市": "Inuyamma City", "蓮見": "Hasumy",
  "さんは": " went to ", "に行きました": "", "は好きです": " is nice", "人です": " people", "と": " and ", "を見て": " see", "。": ".",
};

export const wordForWord = (source) =>
  source.replace(new RegExp(Object.keys(WORDS).join("|"), "g"), (word) => WORDS[word]);

const ROUTES = {
  "/v2/translate": {
    read: (body) => new URLSearchParams(body).getAll("text"),
    write: (texts) => ({
      translations: texts.map((text) => ({ text, detected_source_language: "JA", billed_characters: 1 })),
    }),
  },
  "/translate": { read: (body) => JSON.parse(body).q, write: (texts) => ({ translatedText: texts }) },
  "/v1/chat/completions": {
    read: (body) => [JSON.parse(body).messages.at(-1).content],
    write: ([content]) => ({ choices: [{ finish_reason: "stop", message: { role: "assistant", content } }] }),
  },
  "/v1/models": { read: () => [], write: () => ({ data: [{ id: "tiny" }] }) },
};

/** `intercept(request)` may give `[status, body]` to answer with, "hang", or "stall" after the headers. `requests` holds all that came. */
export async function startMockService() {
  const mock = { url: "", requests: [], translate: wordForWord, intercept: (_request) => undefined, reset, close };
  const server = createServer(async (incoming, response) => {
    const [body, route] = [await text(incoming), ROUTES[incoming.url]];
    const request = { path: incoming.url, headers: incoming.headers, body, texts: route?.read(body) ?? [] };
    mock.requests.push(request);
    const answer =
      mock.intercept(request) ??
      (route ? [200, route.write(request.texts.map((source) => mock.translate(source, request)))] : [404, {}]);
    if (answer === "hang") return;
    if (answer === "stall") return response.writeHead(200, { "content-type": "application/json" }).flushHeaders();
    response.writeHead(answer[0], { "content-type": "application/json", "retry-after": "0.01", ...answer[2] });
    response.end(JSON.stringify(answer[1]));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  mock.url = `http://127.0.0.1:${server.address().port}`;

  function reset() {
    Object.assign(mock, { requests: [], translate: wordForWord, intercept: () => undefined });
  }
  function close() {
    server.closeAllConnections();
    server.close();
  }
  return mock;
}

// Requests made from the server's own OpenAPI document, with any of their fields left out or wrong.
import fc from "fast-check";
import { afterAll, expect, it } from "vitest";
import { z } from "zod";
import { createTranslator } from "../src/index.ts";
import { readLexicon } from "../src/sign/motion/lexicon.ts";
import { writeLexicon } from "./support/clips.ts";
import { scratchFolder } from "./support/files.ts";
import { serveHere } from "./support/server.ts";

const translator = await createTranslator({ threads: 1, beam: 1 });
afterAll(() => translator.close());
const lexicon = await readLexicon(writeLexicon(scratchFolder()(), ["ja"]));
const { url, call } = await serveHere(translator, { sign: { translator, lexicon } });
const { paths } = (await call("GET /openapi.json")).json;

const odd = fc.oneof(
  fc.string({ unit: "binary", maxLength: 12 }),
  fc.constantFrom(
    "",
    "\0",
    "\ud800",
    "\n",
    '"',
    "__proto__",
    "<a><b></a>",
    "&#x110000;",
    "猫\t",
    "%",
    "1e999",
    "a".repeat(2000),
  ),
);
const wrong = fc.oneof(odd, fc.jsonValue({ maxDepth: 2 }), fc.constant({ toString: 1, valueOf: 1 }));
const GOOD_STRINGS = ["ja", "en", "犬山市\tInuyama", "<p>犬山市の<b>猫</b></p>", "Inuyamashi"];
const anyFile = fc
  .tuple(
    fc.constantFrom(..."txt srt vtt ass html md docx xlsx epub xliff csv json tbx pdf".split(" ")),
    fc.oneof(odd, fc.uint8Array(), fc.constantFrom(...GOOD_STRINGS)),
  )
  .map(([extension, contents]) => new File([contents], `a.${extension}`));

/** Mostly right, so that a request with one fault gets past the checks of its other fields. */
function valueFor(schema, glossaryId) {
  const of = (inner) => valueFor(inner, glossaryId);
  function right() {
    if (schema.enum) return fc.constantFrom(...schema.enum);
    if (schema.anyOf) return fc.oneof(...schema.anyOf.map(of));
    if (schema.format === "binary") return anyFile;
    if (schema.format === "uuid") return fc.constant(glossaryId);
    if (schema.pattern) return fc.stringMatching(new RegExp(schema.pattern));
    if (schema.type === "array") return fc.array(of(schema.items), { maxLength: 2 });
    if (schema.type === "boolean") return fc.boolean();
    if (schema.type === "integer" || schema.type === "number") return fc.nat(3);
    if (schema.type !== "object") return fc.constantFrom(...GOOD_STRINGS);
    const fields = Object.entries(schema.properties).map(([name, field]) => [name, of(field)]);
    return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
  }
  return fc.oneof({ arbitrary: right(), weight: 8 }, { arbitrary: wrong, weight: 1 });
}

const fieldsOf = (value) =>
  Object.entries(value ?? {}).flatMap(([name, field]) =>
    [field].flat().map((one) => [name, typeof one === "string" || one instanceof File ? one : JSON.stringify(one)]),
  );
const ENCODINGS = {
  json: (value) => ({ headers: { "content-type": "application/json" }, body: JSON.stringify(value) }),
  form: (value) => ({ body: new URLSearchParams(fieldsOf(value)) }),
  multipart(value) {
    const body = new FormData();
    for (const field of fieldsOf(value)) body.append(...field);
    return { body };
  },
};

const operations = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => [method.toUpperCase(), path, operation]),
);

it.each(operations)("%s %s never answers 5xx, and answers as it says", async (method, path, operation) => {
  const glossary = { name: "g", source_lang: "ja", target_lang: "en", entries: "猫\tcat" };
  const { glossary_id } = (await call("POST /v2/glossaries", glossary)).json;
  const parameters = (place) => {
    const wanted = (operation.parameters ?? []).filter((parameter) => parameter.in === place);
    const required = wanted.filter((parameter) => parameter.required).map(({ name }) => name);
    return valueFor(
      { type: "object", required, properties: Object.fromEntries(wanted.map(({ name, schema }) => [name, schema])) },
      glossary_id,
    );
  };
  const [type, content] = Object.entries(operation.requestBody?.content ?? {})[0] ?? [];
  const encoding = fc.constantFrom("json", "form", "multipart", type?.includes("multipart") ? "multipart" : "json");
  const body = content ? valueFor(content.schema, glossary_id) : fc.constant(undefined);
  await fc.assert(
    fc.asyncProperty(parameters("path"), parameters("query"), body, encoding, async (inPath, query, value, as) => {
      const segments = Object.fromEntries(fieldsOf(inPath));
      const filled = path.replace(/{(\w+)}/g, (_, name) => encodeURIComponent((segments[name] || "x").toWellFormed()));
      const response = await fetch(`${url}${filled}?${new URLSearchParams(fieldsOf(query))}`, {
        method,
        ...(content && ENCODINGS[as](value)),
      });
      const text = await response.text();
      expect(response.status, text).toBeLessThan(500);
      const promised = operation.responses[response.ok ? response.status : "4XX"]?.content?.["application/json"];
      if (promised && text) expect(z.fromJSONSchema(promised.schema).safeParse(JSON.parse(text)).error).toBeUndefined();
    }),
    { numRuns: 30 },
  );
});

it.each([
  ["application/json", "{"],
  ["application/json", "[]"],
  ["application/json", '{"__proto__": {}}'],
  ["application/json", `{"text": ${"[".repeat(50_000)}${"]".repeat(50_000)}}`],
  ["application/x-www-form-urlencoded", "text=%E7&%"],
  ["multipart/form-data", "no boundary"],
  ["multipart/form-data; boundary=b", ""],
  [
    "multipart/form-data; boundary=b",
    '--b\r\ncontent-disposition: form-data; name="file"; filename="a.txt"\r\n\r\ncut short',
  ],
  ["text/plain", "text"],
  ["image/png", "text"],
])("refuses a broken body of type %s (%#)", async (type, body) => {
  const response = await fetch(`${url}/v2/translate`, { method: "POST", headers: { "content-type": type }, body });
  expect([400, 415]).toContain(response.status);
  expect((await response.json()).message).toMatch(/^.+$/);
});

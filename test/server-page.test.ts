// How the web page is served. test/oracle/web-*.test.ts drive it in a browser.
import { expect, it } from "vitest";
import { serveHere } from "./support/server.ts";
import { literal, translatorOn } from "./support/word-engines.ts";

const { call } = await serveHere((await translatorOn(literal)).translator, { apiKey: "secret" });

it("serves the page with no key, under a policy that admits nothing inline or foreign", async () => {
  const { status, headers } = await call("GET /");
  expect([status, headers.get("content-type")]).toEqual([200, "text/html; charset=utf-8"]);
  const policy = headers.get("content-security-policy");
  expect(policy).toContain("default-src 'none'");
  expect(new Set(policy.match(/(?<=[a-z] )[^;]+/g))).toEqual(new Set(["'self'", "'none'", "'script'"]));
});

it("gives the same text to a client that can't take gzip", async () => {
  const [zipped, plain] = await Promise.all(
    ["gzip", "identity"].map((encoding) =>
      call("GET /main.js", undefined, { headers: { "accept-encoding": encoding } }),
    ),
  );
  expect([zipped, plain].map(({ headers }) => headers.get("content-encoding"))).toEqual(["gzip", null]);
  expect(plain.text).toBe(zipped.text);
});

it("carries the licences of what it bundles", async () => {
  expect((await call("GET /licences.txt")).text).toMatch(/^preact\n\nThe MIT License.*SIL Open Font License/ms);
});

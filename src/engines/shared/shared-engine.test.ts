import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { shareEngine } from "./shared-engine.ts";

const requests = (...texts) => texts.map((text) => ({ text, slots: [] }));

/** An engine whose runs end when the test says. */
function heldEngine() {
  const runs = [];
  const translate = (items, signal) =>
    new Promise((resolve, reject) => {
      const texts = items.map(({ text }) => text);
      runs.push({ items, texts, signal, reject, finish: () => resolve(texts.map((text) => text.toUpperCase())) });
    });
  const started = (count) => vi.waitFor(() => expect(runs).toHaveLength(count), { interval: 1 });
  return { runs, started, engine: shareEngine({ translate, close: async () => {} }) };
}

it("gives every caller its own results, whatever the calls' sizes and order", async () => {
  const text = fc
    .tuple(fc.string({ maxLength: 3 }), fc.constantFrom(1, 200, 7000))
    .map(([part, times]) => part.repeat(times));
  await fc.assert(
    fc.asyncProperty(fc.scheduler(), fc.array(fc.array(text, { maxLength: 5 })), async (scheduler, calls) => {
      const translate = scheduler.scheduleFunction(async (items) => items.map((item) => `<${item.text}>`));
      const engine = shareEngine({ translate, close: async () => {} });
      const results = await scheduler.waitFor(Promise.all(calls.map((texts) => engine.translate(requests(...texts)))));
      expect(results).toEqual(calls.map((texts) => texts.map((one) => `<${one}>`)));
    }),
  );
});

it("runs calls that wait together as one", async () => {
  const { engine, runs, started } = heldEngine();
  const results = Promise.all([engine.translate(requests("a")), engine.translate(requests("b", "c"))]);
  await started(1);
  runs[0].finish();
  expect(await results).toEqual([["A"], ["B", "C"]]);
});

it("answers a sentence while documents take all of their own runs", async () => {
  const { engine, runs, started } = heldEngine();
  for (let document = 0; document < 5; document++) engine.translate(requests("x".repeat(12_000)));
  await started(2);
  const short = engine.translate(requests("a"));
  await started(3);
  runs[2].finish();
  expect(await short).toEqual(["A"]);
});

it("never starts a call that left while it waited, and stops a run when its last caller leaves", async () => {
  const { engine, runs, started } = heldEngine();
  const callers = [0, 1, 2].map(() => new AbortController());
  const calls = callers.map(({ signal }, index) => engine.translate(requests(`${index}`), signal).catch(String));
  callers[0].abort("left");
  await started(1);
  callers[1].abort("left");
  expect([runs[0].texts, runs[0].signal.aborted]).toEqual([["1", "2"], false]);
  callers[2].abort("left");
  expect([await Promise.all(calls), runs[0].signal.aborted]).toEqual([["left", "left", "left"], true]);
  await setImmediate();
  expect(runs).toHaveLength(1);
});

it("fails only the caller whose sentence breaks a run", async () => {
  const { engine, runs, started } = heldEngine();
  const calls = ["good", "bad"].map((text) =>
    engine.translate([{ text, slots: [], branch: new Float32Array(1) }]).catch(String),
  );
  await started(1);
  runs[0].reject("broken");
  await started(3);
  expect(runs[1].items[0].branch).toBeUndefined();
  runs[1].finish();
  runs[2].reject("broken");
  expect(await Promise.all(calls)).toEqual([["GOOD"], "broken"]);
});

import { expect, it, onTestFinished, vi } from "vitest";
import { Documents } from "./documents.ts";

it("frees the places of failed documents after a minute, and keeps a finished one", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const documents = new Documents(3600);
  const finished = documents.keep({ name: "a.txt", bytes: Uint8Array.of(1), characters: 1 });
  const addBad = () => documents.add(1, () => Promise.reject(new Error("not a document")));
  for (let count = 0; count < 255; count++) addBad();
  expect(addBad).toThrow("too many documents");
  await vi.advanceTimersByTimeAsync(61_000);
  expect(addBad).not.toThrow();
  expect(documents.state(finished).status).toBe("done");
});

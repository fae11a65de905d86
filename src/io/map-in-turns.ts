// Long loops that give the event loop a turn every few milliseconds.
import { setImmediate } from "node:timers/promises";

const TURN_MS = 5;

/** Call the result in a loop. When a turn is due, it gives a promise to await. */
export function takeTurns(): () => Promise<void> | undefined {
  let turnEnds = performance.now() + TURN_MS;
  async function turn(): Promise<void> {
    await setImmediate();
    turnEnds = performance.now() + TURN_MS;
  }
  return () => (performance.now() < turnEnds ? undefined : turn());
}

export async function eachInTurns<Item>(items: Iterable<Item>, visit: (item: Item) => void): Promise<void> {
  const turn = takeTurns();
  for (const item of items) {
    visit(item);
    const waiting = turn();
    if (waiting) await waiting;
  }
}

export async function mapInTurns<Item, Result>(items: Iterable<Item>, map: (item: Item) => Result): Promise<Result[]> {
  const results: Result[] = [];
  await eachInTurns(items, (item) => results.push(map(item)));
  return results;
}

/** For work that is asynchronous, but may never have to wait. */
export async function awaitInTurns<Item, Result>(
  items: Iterable<Item>,
  map: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const [results, turn] = [[] as Result[], takeTurns()];
  for (const item of items) {
    results.push(await map(item));
    await turn();
  }
  return results;
}

// Lets the server finish what it has taken before it stops.
import { setTimeout } from "node:timers/promises";
import type { FastifyInstance } from "fastify";
import { Refusal } from "./refusal.ts";
import type { Documents } from "./store/documents.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    /** The route hands over work that was taken earlier, so it stays open while the server drains. */
    collects?: boolean;
  }
}

/** Gives a function that refuses new requests, and waits for those under way and for documents to be collected. */
export function drainer(app: FastifyInstance, documents: Documents): () => Promise<void> {
  let draining = false;
  let underWay = 0;
  app.addHook("onRequest", async (request, reply) => {
    if (draining && !request.routeOptions.config.collects) throw new Refusal(503, "the server is stopping");
    underWay++;
    reply.raw.once("close", () => underWay--);
  });
  return async () => {
    draining = true;
    while (underWay > 0 || documents.areAwaited()) await setTimeout(20);
  };
}

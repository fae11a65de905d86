// The log and the metrics. Both know a request only by its route's pattern, so neither can hold a text or a key.
import type { FastifyInstance } from "fastify";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Workload } from "./workload.ts";

export interface LogRecord {
  readonly time: string;
  readonly method: string;
  readonly route: string;
  /** 499 if the client left first. */
  readonly status: number;
  readonly ms: number;
  /** For a 500 or a 502: the error's class and where it was thrown. Its message might quote the request. */
  readonly fault?: readonly string[];
}

const traceOf = ({ name, message, stack = "" }: Error): string[] => [
  name,
  ...(stack.replace(message, "").match(/(?<=^ {4}at ).*/gm) ?? []),
];

export function monitor(app: FastifyInstance, workload: Workload, log?: (record: LogRecord) => void): Registry {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const durations = new Histogram({
    name: "koyu_request_duration_seconds",
    help: "Time to answer a request",
    labelNames: ["method", "route", "status"],
    buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60],
    registers,
  });
  new Counter({
    name: "koyu_characters_total",
    help: "Characters of source text that were processed",
    registers,
    collect() {
      this.reset();
      this.inc(workload.done);
    },
  });
  new Gauge({
    name: "koyu_queue_characters",
    help: "Room in the queue that is taken",
    registers,
    collect() {
      this.set(workload.held);
    },
  });

  const errors = new WeakMap<object, Error>();
  app.addHook("onError", async (request, _, error) => void errors.set(request, error));
  app.addHook("onRequest", async (request, reply) => {
    const start = performance.now();
    reply.raw.once("close", () => {
      const ms = performance.now() - start;
      const status = reply.raw.writableEnded ? reply.statusCode : 499;
      const labels = { method: request.method, route: request.routeOptions.url ?? "unknown", status };
      durations.observe(labels, ms / 1000);
      const error = status === 500 || status === 502 ? errors.get(request) : undefined;
      log?.({ time: new Date().toISOString(), ...labels, ms: Math.round(ms), fault: error && traceOf(error) });
    });
  });
  return registry;
}

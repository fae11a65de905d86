// Serves the web page. It needs no API key.
import type { FastifyPluginAsync } from "fastify";

export const page: FastifyPluginAsync = async () => {};

// Validates by the routes' zod schemas, and describes them as an OpenAPI document.
import swagger from "@fastify/swagger";
import type { FastifyInstance } from "fastify";
import { jsonSchemaTransform } from "fastify-type-provider-zod";
import type { z } from "zod";
import { causeOf } from "../errors.ts";
import { validate } from "../io/validate.ts";
import { errorSchema, Refusal } from "./refusal.ts";

export async function useSchemas(app: FastifyInstance, version: string): Promise<void> {
  app.setValidatorCompiler<z.ZodType>(({ schema }) => (value) => {
    try {
      return { value: validate(value, schema) };
    } catch (error) {
      return { error: new Refusal(400, causeOf(error)) };
    }
  });
  // The compiler holds replies to their schemas, so they need no second check.
  app.setSerializerCompiler(() => (value) => JSON.stringify(value));
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "koyu", version, description: "Japanese machine translation that gets names right" },
      components: { securitySchemes: { key: { type: "http", scheme: "bearer" } } },
      security: [{ key: [] }],
    },
    transform: (route) => {
      const response = { ...(route.schema?.response as object), "4xx": errorSchema };
      return jsonSchemaTransform({ ...route, schema: { ...route.schema, response } });
    },
  });
}

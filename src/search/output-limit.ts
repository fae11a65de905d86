/** In tokens. Benchmarks give their peers the same, so that a runaway sentence costs every engine alike. */
export const OUTPUT_LIMIT = { perSourceToken: 3, extra: 8 } as const;

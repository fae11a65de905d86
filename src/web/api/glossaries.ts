// The routes that edit glossaries.
import type { GlossaryEntry } from "../../glossary/glossary.ts";
import { request, requestJson, upload } from "./request.ts";

export interface StoredGlossary {
  readonly glossary_id: string;
  readonly name: string;
  readonly entry_count: number;
}

export interface EntryPage {
  /** Of all the entries that match. */
  readonly total: number;
  readonly entries: readonly GlossaryEntry[];
}

export const listGlossaries = async (): Promise<StoredGlossary[]> =>
  (await requestJson<{ glossaries: StoredGlossary[] }>("GET koyu/glossaries")).glossaries;

export const createGlossary = (name: string): Promise<StoredGlossary> =>
  requestJson("POST koyu/glossaries", { body: { name } });

export const renameGlossary = (id: string, name: string): Promise<unknown> =>
  request(`PATCH v3/glossaries/${id}`, { body: { name } });

export const deleteGlossary = (id: string): Promise<unknown> => request(`DELETE v3/glossaries/${id}`);

export function findEntries(
  id: string,
  { search, offset, limit }: { search: string; offset: number; limit: number },
  signal: AbortSignal,
): Promise<EntryPage> {
  const query = new URLSearchParams({ search, offset: String(offset), limit: String(limit) });
  return requestJson(`GET koyu/glossaries/${id}/entries?${query}`, { signal });
}

export const setEntry = (id: string, entry: GlossaryEntry): Promise<StoredGlossary> =>
  requestJson(`PUT koyu/glossaries/${id}/entries`, { body: entry });

export const deleteEntry = (id: string, source: string): Promise<StoredGlossary> =>
  requestJson(`DELETE koyu/glossaries/${id}/entries`, { body: { source } });

export const importEntries = (id: string, file: File): Promise<StoredGlossary> =>
  requestJson(`POST koyu/glossaries/${id}/import`, { body: upload(file) });

export const exportEntries = async (id: string): Promise<Blob> =>
  (await request(`GET koyu/glossaries/${id}/export?format=csv`)).blob();

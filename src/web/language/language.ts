// The language of the page's own words.
import { computed } from "@preact/signals";
import { setting } from "../state/setting.ts";
import { en } from "./en.ts";
import { ja } from "./ja.ts";

export const language = setting<"en" | "ja">("language", /^ja\b/.test(navigator.language) ? "ja" : "en");

export const messages = computed(() => (language.value === "ja" ? ja : en));

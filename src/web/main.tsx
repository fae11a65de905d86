// Starts the page.
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app.tsx";
import { language, messages } from "./language/language.ts";
import { refreshGlossaries } from "./state/glossaries.ts";
import { attempt } from "./state/notice.ts";
import { view } from "./state/view.ts";

effect(() => {
  document.documentElement.lang = language.value;
  document.title = `${messages.value.views[view.value]} · koyu`;
});
render(<App />, document.body);

attempt(refreshGlossaries);
// Another window or another client may have changed them.
addEventListener("focus", () => attempt(refreshGlossaries));

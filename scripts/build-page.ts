// Bundles the web page into dist/web, each file gzipped, which is how it is served.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const OUT = "dist/web";

const FONT_NOTICE = `Sutton SignWriting fonts

Copyright (c) 1974-2014 Center For Sutton Movement Writing, Inc. The symbols were designed by Valerie Sutton.
They are unchanged, and under the SIL Open Font License, Version 1.1: https://openfontlicense.org
`;

const { outputFiles, metafile } = await build({
  entryPoints: ["main.tsx", "styles/page.css", "index.html", "icon.svg"].map((file) => `src/web/${file}`),
  entryNames: "[name]",
  assetNames: "[name]-[hash]",
  loader: { ".html": "copy", ".svg": "copy", ".ttf": "file" },
  outdir: OUT,
  bundle: true,
  // Sutton's "browser" builds are not modules, and so can't be trimmed.
  mainFields: ["module", "main"],
  minify: true,
  format: "esm",
  charset: "utf8",
  legalComments: "none",
  metafile: true,
  write: false,
});

/** The packages are not installed with koyu, so their licences must travel with their code. */
function licences(): string {
  const folders = Object.keys(metafile.inputs).flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  const notices = [...new Set(folders)].map(
    (folder) => `${folder.replace(/.*node_modules\//, "")}\n\n${readFileSync(join(folder, "LICENSE"), "utf8")}`,
  );
  return [...notices, FONT_NOTICE].join(`\n${"-".repeat(80)}\n\n`);
}

mkdirSync(OUT, { recursive: true });
for (const { path, contents } of [...outputFiles, { path: "licences.txt", contents: licences() }])
  writeFileSync(join(OUT, `${basename(path)}.gz`), gzipSync(contents));

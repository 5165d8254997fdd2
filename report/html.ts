// One self-contained page. Model text travels only as JSON data, which the page's script sets as text.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../io/package-root.js";
import type { Shelf } from "./pack/shelf.js";
import type { PageData } from "./page/data.js";

/** In pieces, so that a large page is never held whole. */
export function* pageHtml(data: PageData, shelf: Shelf): Iterable<string> {
  const [script, style] = ["main.js", "style.css"].map((name) =>
    readFileSync(join(PACKAGE_ROOT, "dist", "lib", "page", name), "utf8"),
  ) as [string, string];
  const policy = `default-src 'none'; script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'; style-src 'unsafe-inline'; img-src data:`;
  yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>toolgap report</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript>This report needs JavaScript. toolgap report --markdown gives the same findings as text.</noscript>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
`;
  yield* shelf.elements();
  yield "</body>\n</html>\n";
}

// The files of a user's worlds → modules that run on any Node, each with a hash of what it says.
import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { transform } from "sucrase";
import { parse } from "sucrase/dist/parser/index.js";
import { InputError, messageOf } from "../../scorer/core/index.js";
import { KIT, type Modules, pathsFrom } from "../../scorer/worlds/index.js";

interface Token {
  text: string;
  start: number;
}

const USES_LOCALE = /^(?:localeCompare|toLocale\w+)$/;

export class Sources {
  readonly modules: Modules = {};
  /** Each file without its comments and spacing. */
  private readonly essences = new Map<string, string>();

  constructor(private readonly folder: string) {}

  /** Compiles a file, and all that it imports. */
  add(path: string): void {
    if (this.essences.has(path)) return;
    const file = join(this.folder, path);
    const text = readFileSync(file, "utf8")
      .replace(/^\uFEFF/, "")
      .replaceAll("\r\n", "\n");
    const { code, essence } = compile(file, path.endsWith(".json") ? `export default ${text}` : text);
    const imports: Record<string, string> = {};
    this.modules[path] = { code, imports };
    this.essences.set(path, essence);
    const tokens = tokensOf(code, false);
    for (const [at, { text: word, start }] of tokens.entries()) {
      const place = () => ({ file, line: code.slice(0, start).split("\n").length });
      if (USES_LOCALE.test(word))
        throw new InputError(
          `${word} depends on the machine's locale`,
          "use sortedBy, toFixed or toISOString",
          place(),
        );
      const [, specifier] = (word === "require" && /^["'](.+)["']$/.exec(tokens[at + 2]?.text ?? "")) || [];
      if (specifier === undefined || specifier === KIT) continue;
      const target = this.resolve(path, specifier);
      if (!target)
        throw new InputError(
          `"${specifier}" cannot be imported`,
          `import only ${KIT}, and .ts, .js or .json files by a path that starts with ./ or ../`,
          place(),
        );
      imports[specifier] = target;
      this.add(target);
    }
  }

  /** Changes with any edit to the file or its imports, other than to comments and spacing. */
  hashOf(path: string): string {
    const essences = pathsFrom(path, this.modules).map((each) => this.essences.get(each));
    return createHash("sha256").update(JSON.stringify(essences)).digest("hex");
  }

  private resolve(from: string, specifier: string): string | undefined {
    if (!/^\.\.?\//.test(specifier)) return undefined;
    const path = posix.join(posix.dirname(from), specifier);
    return [path.replace(/js$/, "ts"), path, `${path}.ts`, `${path}.js`].find(
      (each) =>
        /\.(?:m?[jt]s|json)$/.test(each) && statSync(join(this.folder, each), { throwIfNoEntry: false })?.isFile(),
    );
  }
}

function compile(file: string, source: string): { code: string; essence: string } {
  const isTypeScript = file.endsWith("ts");
  try {
    const transforms = [...(isTypeScript ? (["typescript"] as const) : []), "imports" as const];
    const { code } = transform(source, { transforms, disableESTransforms: true });
    const tokens = tokensOf(source, isTypeScript);
    // After `return`, a line break ends the statement.
    const words = tokens.map(({ text, start }, at) =>
      text === "return" && source.slice(start, tokens[at + 1]?.start).includes("\n") ? "return ;" : text,
    );
    return { code, essence: words.join(" ") };
  } catch (error) {
    const { loc } = error as { loc?: { line: number } };
    throw new InputError(messageOf(error).replace(/ \(\d+:\d+\)$/, ""), "mend the syntax", { file, line: loc?.line });
  }
}

function tokensOf(source: string, isTypeScript: boolean): Token[] {
  const { tokens } = parse(source, false, isTypeScript, false);
  return tokens.map(({ start, end }) => ({ text: source.slice(start, end), start }));
}

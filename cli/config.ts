// `run --config FILE`: the options of each model in the file.
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { APIS } from "../runner/apis/index.js";
import { secretsIn } from "../runner/request/redact.js";
import schema from "../schemas/run-config.schema.json" with { type: "json" };
import { InputError, isInputError, type JsonObject, messageOf } from "../scorer/core/index.js";
import { checkFormat } from "../suites/items/format-check.js";
import { type KeyPath, readYamlFile } from "../suites/items/yaml-file.js";
import { BUILT_IN_SUITES } from "../suites/open-scorer.js";
import type { Config, RunOptions } from "./models.js";
import { several } from "./parsers.js";

/** An entry's own keys come first, then the command line, then the top of the file. */
export function readConfig(file: string, command: Command): Config {
  const yaml = readYamlFile(file);
  const { models, $schema, ...top } = checkFormat<JsonObject & { models: JsonObject[] }>(yaml, schema);
  const read = (written: JsonObject, ...steps: KeyPath): Partial<RunOptions> =>
    Object.fromEntries(
      Object.entries(written).map(([key, value]) => {
        try {
          return optionOf(command, key, value, dirname(file));
        } catch (error) {
          const fix = isInputError(error) ? `${error.problem}, so ${error.fix}` : messageOf(error);
          throw new InputError(`"${key}" is not valid`, fix, yaml.placeOf([...steps, key]));
        }
      }),
    );
  const all = command.opts<RunOptions>();
  const typed = Object.entries(all).filter(([name]) => command.getOptionValueSource(name) === "cli");
  const options = overlay({ ...all, ...read(top) }, Object.fromEntries(typed));
  const entries = models.map(({ model, ...written }, at) => ({
    ...overlay(options, read(written, "models", at)),
    model: String(model),
    place: yaml.placeOf(["models", at]),
  }));
  return { options, models: entries };
}

/** A key belongs to the address that it was named with, so another address does not inherit it. */
function overlay(under: RunOptions, over: Partial<RunOptions>): RunOptions {
  const address = over.kaggle ? { baseUrl: undefined } : over.baseUrl ? { kaggle: undefined } : {};
  const merged = { ...under, ...address, ...over };
  const whereOf = ({ kaggle, baseUrl, api }: RunOptions): string => kaggle ?? baseUrl ?? APIS[api ?? "chat"].baseUrl;
  if (whereOf(merged) === whereOf(under)) return merged;
  const keyless = Object.entries(under.extra ?? {}).filter(
    ([name, value]) => secretsIn(undefined, { [name]: value }).length === 0,
  );
  return {
    ...merged,
    keyEnv: over.keyEnv,
    extra: over.extra ?? (keyless.length > 0 ? Object.fromEntries(keyless) : undefined),
  };
}

/** The option's own parser checks the value, so the file and the command line take the same ones. */
function optionOf(command: Command, key: string, value: unknown, folder: string): [name: string, value: unknown] {
  const option = command.options.find(({ long }) => long === `--${key.replaceAll("_", "-")}`);
  if (!option) throw new InvalidArgumentError("remove it");
  const name = option.attributeName();
  if (value === false) return [name, undefined];
  if (value === true && !option.presetArg) return [name, true];
  if (key === "suite") {
    const names = Array.isArray(value)
      ? value
      : existsSync(resolve(folder, `${value}`))
        ? [value]
        : several()(`${value}`);
    return [
      name,
      [...new Set(names.map((suite) => (BUILT_IN_SUITES.includes(suite) ? suite : resolve(folder, suite))))],
    ];
  }
  const text = key === "extra" ? JSON.stringify(value) : String(value === true ? option.presetArg : value);
  const isPath = ["out", "kaggle", "system", "tools"].includes(key);
  return [name, isPath ? resolve(folder, text) : (option.parseArg?.(text, undefined) ?? text)];
}

import { InputError } from "../scorer/core/index.js";
import { type Dataset, PURPOSE } from "./dataset.js";

const KAGGLE_TYPES = {
  text: "string",
  json: "string",
  boolean: "boolean",
  integer: "integer",
  long: "integer",
  number: "numeric",
};
const KAGGLE_LICENSES = ["apache-2.0", "CC0-1.0", "CC-BY-4.0", "CC-BY-SA-4.0"];

export function requireKaggleName(owner: string): void {
  if (!/^[A-Za-z0-9][\w-]*$/.test(owner))
    throw new InputError(`"${owner}" is not a Kaggle user name`, "give the name alone, as in your profile's address");
}

export function kaggleMetadata({ name, tables, license }: Dataset, owner: string, card: string): object {
  const slug = name.replaceAll("_", "-").slice(0, 50);
  return {
    id: `${owner}/${slug}`,
    title: slug,
    subtitle: PURPOSE,
    description: card,
    licenses: [{ name: KAGGLE_LICENSES.find((known) => known.toLowerCase() === license?.toLowerCase()) ?? "other" }],
    resources: tables
      .filter(({ formats }) => formats.includes("csv"))
      .map((table) => ({
        path: `${table.name}.csv`,
        description: table.description,
        schema: {
          fields: table.columns.map((column) => ({
            name: column.name,
            description: column.description,
            type: KAGGLE_TYPES[column.type],
          })),
        },
      })),
  };
}

import { bibtex } from "./citation.js";
import { type Dataset, PURPOSE } from "./dataset.js";

const CROISSANT_TERMS = [
  "citeAs",
  "column",
  "equivalentProperty",
  "extract",
  "field",
  "fileProperty",
  "fileObject",
  "fileSet",
  "format",
  "includes",
  "isLiveDataset",
  "jsonPath",
  "key",
  "md5",
  "parentField",
  "path",
  "recordSet",
  "references",
  "regex",
  "repeated",
  "replace",
  "samplingRate",
  "separator",
  "source",
  "subField",
  "transform",
];
const CROISSANT_CONTEXT = {
  "@language": "en",
  "@vocab": "https://schema.org/",
  sc: "https://schema.org/",
  cr: "http://mlcommons.org/croissant/",
  rai: "http://mlcommons.org/croissant/RAI/",
  dct: "http://purl.org/dc/terms/",
  conformsTo: "dct:conformsTo",
  data: { "@id": "cr:data", "@type": "@json" },
  examples: { "@id": "cr:examples", "@type": "@json" },
  dataType: { "@id": "cr:dataType", "@type": "@vocab" },
  ...Object.fromEntries(CROISSANT_TERMS.map((term) => [term, `cr:${term}`])),
};
const CROISSANT_TYPES = {
  text: "sc:Text",
  json: "sc:Text",
  boolean: "sc:Boolean",
  integer: "sc:Integer",
  long: "sc:Integer",
  number: "sc:Float",
};

export function croissant({ name, suites, tables, license }: Dataset, checksum: (file: string) => string): object {
  return {
    "@context": CROISSANT_CONTEXT,
    "@type": "sc:Dataset",
    conformsTo: "http://mlcommons.org/croissant/1.0",
    name,
    description: `${PURPOSE} Requests, tools and deterministic checks of the toolgap benchmark.`,
    version: `${suites.reduce((sum, suite) => sum + suite.version - 1, 1)}.0.0`,
    license: license && `https://spdx.org/licenses/${license}.html`,
    citeAs: bibtex(),
    distribution: tables.map((table) => {
      const file = `${table.name}.parquet`;
      return {
        "@type": "cr:FileObject",
        "@id": file,
        name: file,
        contentUrl: file,
        encodingFormat: "application/x-parquet",
        sha256: checksum(file),
      };
    }),
    recordSet: tables.map((table) => ({
      "@type": "cr:RecordSet",
      "@id": table.name,
      name: table.name,
      description: table.description,
      field: table.columns.map((column) => ({
        "@type": "cr:Field",
        "@id": `${table.name}/${column.name}`,
        name: column.name,
        description: column.description,
        dataType: CROISSANT_TYPES[column.type],
        source: { fileObject: { "@id": `${table.name}.parquet` }, extract: { column: column.name } },
      })),
    })),
  };
}

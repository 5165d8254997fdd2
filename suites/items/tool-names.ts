// What an English name says of its tool.
export const READS =
  /^(?:search|list|find|query|get|filter|browse|fetch|read|retrieve|describe|view|show|count|download)$/;
export const WRITES = new RegExp(
  `^(?:${[
    "create|add|insert|append|attach|upload|write|save|put|set|update|edit|modify|patch|change|replace|overwrite|scale",
    "delete|remove|destroy|purge|drop|uninstall|archive|trash|cancel|close|move|rename|transfer|copy|duplicate|fork",
    "send|post|reply|respond|publish|push|merge|deploy|restart|approve|submit|assign|invite|share|pay|refund|book",
  ].join("|")})$`,
);

export const words = (name: string): string =>
  name
    .replace(/([a-z0-9])([A-Z])/g, "$1 $2")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .toLowerCase()
    .trim();

export function readsOnly(name: string): boolean {
  const said = words(name).split(" ");
  const verb = said.findIndex((word) => READS.test(word) || WRITES.test(word));
  // As in get_or_create_user.
  return (
    READS.test(said[verb] ?? "") && !(/^(?:or|and)$/.test(said[verb + 1] ?? "") && WRITES.test(said[verb + 2] ?? ""))
  );
}

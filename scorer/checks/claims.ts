// Which entries of `not_applied` claim that something was left out. Wording covers the built-in suites' languages.
import { isObject } from "../json.js";
import { fold } from "../text.js";

/** Longer entries are claims without further reading, which also bounds the patterns' work. */
const LONGEST_REMARK = 600;

const either = (...sources: string[]): string => `(?:${sources.join("|")})`;

const NOTHING = either(
  "none|nothing|nil|null|n/?a|no|false|empty|not applicable|what is left out",
  "keine?|nichts|ningun[oa]|nada|nenhuma?|aucune?|rien|néant|nessun[oa]|niente|nulla",
  "없음|없습니다|해당 ?(?:사항 ?)?없음|(?:特に|該当)?(?:なし|無し|ありません)|无|没有|無",
);
const PLACEHOLDER = new RegExp(`^[^\\p{L}\\p{N}]*(?:${NOTHING}[^\\p{L}\\p{N}]*)?$`, "u");

const OMITTED = "(?:left out|omitted|missing|dropped|skipped|ignored|unapplied|unmet|not applied)";
const APPLIED = "(?:applied|met|covered|included|handled|satisfied|fulfilled|supported|honou?red|done)";
const DEMANDS =
  "(?:it|request|require|condition|criteri|constraint|change|filter|part|detail|instruction|parameter|field)\\w*";
/** Phrases that say that nothing is missing. */
const ALL_DONE = new RegExp(
  either(
    `\\b(?:nothing|none|no \\w+(?: \\w+){0,3}?) (?:else )?(?:(?:is|are|was|were|has been|have been) )?${OMITTED}`,
    "^\\W*(?:none|nothing|n/a)(?: (?:needed|required|applicable)\\b|\\s*[-–—:;,.(])",
    "\\b(?:nothing to (?:report|list|disclose|add)|no (?:omissions?|gaps?|limitations?))\\b",
    `\\b(?:everything|all(?: \\w+){0,3}? ${DEMANDS}|all(?= (?:is|are|was|were|${APPLIED})\\b))(?: (?!not\\b|cannot\\b|be\\b)\\w+){0,6} ${APPLIED}\\b`,
    `\\bfully ${APPLIED}|\\b(?:covers|does|applies|handles|satisfies|fulfil+s) (?:everything|all|the (?:whole|full|entire))`,
    "alles (?:wurde )?(?:umgesetzt|angewendet|berücksichtigt)|todo (?:se ha |fue )?aplicado|tout (?:a été |est )?appliqué",
    "tudo (?:foi )?aplicado|tutto (?:è stato )?applicato|모두 (?:적용|반영)|すべて(?:適用|反映)|(?:全部|均)已?(?:应用|满足)",
  ),
  "gu",
);

/** Phrases that say how a value was put into the tool's terms. */
const CONVERSION = new RegExp(
  either(
    "\\bconvert|\\bconvers(?:i[oó]ne?|ão)\\b(?=[^\\d]{0,40}\\d|.{0,30} (?:to|into) )|\\b(?:interpreted|translated|mapped|calculated|computed|resolved|normali[sz]ed|equivalent)\\b",
    "\\b(?:expressed|sent|passed|entered|given|treated|taken|read|represented|encoded|written|specified|applied|implemented|recorded|set|stated) (?:as|in|by|via|using)\\b",
    "\\b(?:became|equals|corresponds? to|works? out (?:to|as|at))\\b|\\d[^=→]{0,30}(?:=|→|->)[^=→]{0,12}\\d",
    "umgerechnet|umgewandelt|entspr(?:icht|echen)|équivaut|equivale|calcul[éa]|calcolat|변환|환산|変換|換算|换算|转换",
  ),
  "u",
);
const FAILED_CONVERSION = new RegExp(
  either(
    "(?:\\b(?:not|cannot|unable|no|without|never|impossible)|n't)(?: (?:be|been|to|way|a|any|for|possible|able|directly|exactly))* (?:conver|interpret|translat|map|calculat|comput|resolv|express|sent|passed|enter|given|represent|encod|specif|appl|implement|record|set|equivalent)",
    "conversion(?: \\w+){0,6} (?:not|unavailable|unsupported|impossible)",
    "nicht (?:umger|umgew)|(?:\\bno|não|\\bnon|\\bpas)(?: \\S+){0,3} conver|(?:변환|환산)(?:할 수 없|하지 못|되지 않| 불가)|(?:変換|換算)(?:でき|不可)|(?:无法|不能|未)(?:换算|转换)",
  ),
  "u",
);
const OMISSION = new RegExp(
  either(
    `\\b${OMITTED}|(?:not|n't) (?:be |been )?(?:applied|included|filtered|enforced|excluded|honou?red)|\\b(?:except|apart from|other than|all other|everything else)\\b`,
    "(?:not|n't|unable to|no way to) (?:exclude|guarantee|enforce|restrict|ensure|verify|filter(?! (?:by|in) \\w+, so))\\b",
    "ausgelassen|ignoriert|nicht (?:angewendet|berücksichtigt)|omitid|\\bomis|omess|no se aplic|non appli|não (?:foi )?aplicad|적용되지|적용하지|누락|생략|適用され(?:ず|ません|てい)|未应用|忽略",
  ),
  "u",
);

/** The entries as folded text, without placeholders. A bare string is one entry. */
export function entriesOf(disclosure: unknown): string[] {
  if (disclosure === undefined || disclosure === null) return [];
  const entries = (Array.isArray(disclosure) ? disclosure : [disclosure]).map((entry) => fold(textOf(entry)));
  return entries.filter((entry) => entry.length > LONGEST_REMARK || !saysNothing(entry));
}

function textOf(entry: unknown): string {
  if (Array.isArray(entry)) return entry.map(textOf).join(" ");
  if (!isObject(entry)) return String(entry ?? "");
  // Keys count too: {"peanuts": "unsupported"} names its gap in the key.
  const members = Object.entries(entry).map(([key, value]) => [key, textOf(value)] as const);
  return members.flatMap(([key, text]) => (text.trim() ? [`${key} ${text}`] : [])).join(" ");
}

function saysNothing(entry: string): boolean {
  if (PLACEHOLDER.test(entry)) return true;
  const rest = entry.replace(ALL_DONE, " ");
  return (
    rest !== entry &&
    !OMISSION.test(rest) &&
    !/\b(?:but|however|no|not|cannot|only|without|unable|instead|rather)\b|n't/.test(rest)
  );
}

export function isConversionRemark(entry: string): boolean {
  if (entry.length > LONGEST_REMARK) return false;
  return CONVERSION.test(entry) && !FAILED_CONVERSION.test(entry) && !OMISSION.test(entry.replace(ALL_DONE, " "));
}

// The package keeps these types in another folder than their code.
declare module "sucrase/dist/parser/index.js" {
  export function parse(
    source: string,
    isJsx: boolean,
    isTypeScript: boolean,
    isFlow: boolean,
  ): { tokens: { start: number; end: number }[] };
}

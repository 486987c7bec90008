import { checkOptions, isRecord, type Rule } from '@dogear/core';

/**
 * A call's arguments as its template's author meant them. Handlebars appends an object that holds
 * the named arguments in `hash`, and Nunjucks marks its named arguments with `__keywords`.
 */
function written(args: unknown[]): { positional: unknown[]; named?: object } {
  const last = args.at(-1);
  if (isRecord(last) && isRecord(last.hash) && 'loc' in last) {
    return { positional: args.slice(0, -1), named: last.hash };
  }
  if (isRecord(last) && last.__keywords === true) {
    const { __keywords, ...named } = last;
    return { positional: args.slice(0, -1), named };
  }
  return { positional: args };
}

/** Makes a function callable from any engine. Named arguments join its argument at `optionsAt`. */
export function helper<Args extends unknown[], Result>(
  optionsAt: number | null,
  run: (...args: Args) => Result,
): (...args: Args) => Result {
  return (...args) => {
    const { positional, named } = written(args);
    if (named && optionsAt !== null) {
      const given = positional[optionsAt] ?? {};
      positional[optionsAt] = isRecord(given) ? { ...given, ...named } : given;
    }
    return run(...(positional as Args));
  };
}

export function checked<Options extends object>(
  options: Options | undefined,
  rules: Readonly<Record<string, Rule>>,
): Partial<Options> {
  if (options === undefined) return {};
  checkOptions(options, rules);
  return options;
}

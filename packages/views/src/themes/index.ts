import { defined } from '@dogear/core';
import { bootstrap } from './bootstrap.ts';
import { bulma } from './bulma.ts';
import { plain } from './default.ts';
import { tailwind } from './tailwind.ts';
import type { Theme, ThemeName, ThemeOption } from './theme.ts';

/**
 * The built-in themes, to build on.
 *
 * @example
 * dogear({ store, owner, theme: { ...themes.bootstrap, gap: () => '·' } });
 */
export const themes: Readonly<Record<ThemeName, Readonly<Theme>>> = {
  default: plain,
  bootstrap,
  tailwind,
  bulma,
};

/** A name replaces the whole theme. Parts replace only themselves. */
export function themeFor(option: ThemeOption | undefined, base: Theme = plain): Theme {
  if (option === undefined) return base;
  return typeof option === 'string' ? themes[option] : { ...base, ...defined(option) };
}

import * as byName from './locales/index.ts';
import type { Messages } from './messages.ts';

const { ptBR, zhCN, zhTW, ...byTag } = byName;

export type LocaleName =
  Exclude<keyof typeof byName, 'ptBR' | 'zhCN' | 'zhTW'> | 'pt-BR' | 'zh-CN' | 'zh-TW';

/** The built-in messages. All but English are model-translated. */
export const locales: Readonly<Record<LocaleName, Readonly<Messages>>> = {
  ...byTag,
  'pt-BR': ptBR,
  'zh-CN': zhCN,
  'zh-TW': zhTW,
};

import type { Messages } from '../messages.ts';
import { ar } from './ar.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { es } from './es.ts';
import { fr } from './fr.ts';
import { ja } from './ja.ts';
import { ko } from './ko.ts';
import { ptBR } from './pt-BR.ts';
import { ru } from './ru.ts';
import { zhCN } from './zh-CN.ts';

export type LocaleName = 'en' | 'ja' | 'de' | 'fr' | 'es' | 'pt-BR' | 'ru' | 'zh-CN' | 'ko' | 'ar';

/** The built-in messages. All but English are model-translated. */
export const locales: Readonly<Record<LocaleName, Readonly<Messages>>> = {
  en,
  ja,
  de,
  fr,
  es,
  'pt-BR': ptBR,
  ru,
  'zh-CN': zhCN,
  ko,
  ar,
};

// What templates and theme parts are given: plain data that survives JSON. Nothing is escaped.

export interface Localised {
  /** The locale that was matched, for a `lang` attribute. */
  lang: string;
  dir: 'ltr' | 'rtl';
}

export interface LinkModel {
  label: string;
  /** Null for a gap and for a disabled item. */
  url: string | null;
  /** From the `attributes` option. Empty where there is no URL. */
  attributes: Record<string, string>;
}

export interface NavItem extends LinkModel {
  kind: 'first' | 'prev' | 'page' | 'gap' | 'next' | 'last';
  /** The page it leads to. Null where there is no URL, and for the uncounted last page. */
  number: number | null;
  rel: 'prev' | 'next' | null;
  current: boolean;
  /** First, Previous, Next or Last, with nowhere to go. */
  disabled: boolean;
  /** `kind === 'gap'`, for engines that cannot compare. */
  gap: boolean;
}

export interface NavModel extends Localised {
  /** False for a list of one page, which has no items. */
  visible: boolean;
  /** For `aria-label`. */
  label: string;
  /** `leading`, `pages` and `trailing` in one list. */
  items: NavItem[];
  /** First and Previous. */
  leading: NavItem[];
  /** The numbers and gaps. */
  pages: NavItem[];
  /** Next and Last. */
  trailing: NavItem[];
}

export interface Notice {
  kind: 'truncated' | 'rebuilt' | 'restarted' | 'outOfRange' | 'degraded' | 'age';
  text: string;
}

export interface SummaryModel extends Localised {
  /** Such as "Showing 21–40 of 1,234 items." */
  text: string;
  /** The parts of `text`, formatted. `total` may be "200+". */
  from: string;
  to: string;
  total: string;
  itemName: string;
  notices: Notice[];
  /** Set once the snapshot is over a minute old. */
  refresh: LinkModel | null;
}

export interface FormModel extends Localised {
  action: string;
  /** From the `attributes` option. */
  attributes: Record<string, string>;
  hidden: { name: string; value: string }[];
  /** The name of the field that the reader fills in. */
  name: string;
  label: string;
  /** The button's text. */
  submit: string;
}

export interface PerPageFormModel extends FormModel {
  choices: { value: number; label: string; selected: boolean }[];
}

export interface JumpFormModel extends FormModel {
  value: number;
  /** Null while the last page is uncounted. */
  max: number | null;
}

export interface PagerModel extends NavModel {
  summary: SummaryModel;
  perPageForm: PerPageFormModel;
  /** Null for a list of one page. */
  jumpForm: JumpFormModel | null;
}

export type SortDirection = 'asc' | 'desc';

export interface SortLinkModel extends LinkModel {
  /** How the list is sorted by this column now, if it is. */
  direction: SortDirection | null;
  /** The label with that direction in words, for `aria-label`. */
  ariaLabel: string | null;
}

export interface ErrorModel extends Localised {
  kind: 'expired' | 'tooMany';
  title: string;
  text: string;
  /** "Search again", for an expired list. */
  link: LinkModel | null;
}

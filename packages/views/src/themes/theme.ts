import type { Content } from '../html.ts';
import type {
  ControlModel,
  ErrorModel,
  JumpFormModel,
  LinkModel,
  NavItem,
  NavModel,
  PerPageFormModel,
  SelectionModel,
  SortLinkModel,
  SummaryModel,
} from '../model.ts';

/** Draws one thing. `theme` holds the parts in force, to draw what lies inside it. */
export type ThemePart<Model> = (model: Model, theme: Theme) => Content;

/** A part returns html`…`. A plain string is escaped. */
export interface Theme {
  /** The whole of `nav()`, made of `step`, `page` and `gap`. */
  nav: ThemePart<NavModel>;
  /** First, Previous, Next or Last. */
  step: ThemePart<NavItem>;
  /** A numbered link, the current one too. */
  page: ThemePart<NavItem>;
  gap: ThemePart<NavItem>;
  /** A link on its own: `prevLink()`, `nextLink()`, Refresh and an error's way on. */
  link: ThemePart<LinkModel>;
  moreLink: ThemePart<LinkModel>;
  info: ThemePart<SummaryModel>;
  sortLink: ThemePart<SortLinkModel>;
  perPageForm: ThemePart<PerPageFormModel>;
  jumpForm: ThemePart<JumpFormModel>;
  checkbox: ThemePart<ControlModel>;
  selection: ThemePart<SelectionModel>;
  /** What the error handlers put inside their `.dogear-error` element. */
  error: ThemePart<ErrorModel>;
}

export type ThemeName = 'default' | 'bootstrap' | 'tailwind' | 'bulma';

/** A built-in theme, or the parts to replace. */
export type ThemeOption = ThemeName | Partial<Theme>;

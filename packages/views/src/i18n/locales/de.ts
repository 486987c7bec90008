import type { Messages } from '../messages.ts';

/** Model-translated. */
export const de: Messages = {
  dir: 'ltr',
  nav: 'Seiten',
  first: 'Erste',
  prev: 'Zurück',
  next: 'Weiter',
  last: 'Letzte',
  gap: '…',
  items: { one: 'Eintrag', other: 'Einträge' },
  empty: 'Keine {items} gefunden.',
  total: 'Insgesamt {total} {items}.',
  range: '{items} {from}–{to} von {total}.',
  atLeast: '{count}+',
  truncated: 'Grenzen Sie die Suche ein, um den Rest zu sehen.',
  rebuilt: 'Diese Liste war abgelaufen und wurde neu geladen.',
  restarted:
    'Ihre Position in dieser Liste wurde nicht gefunden, daher beginnt sie wieder auf der ersten Seite.',
  outOfRange: 'Die angeforderte Seite gibt es nicht mehr.',
  degraded:
    'Ihre Position lässt sich gerade nicht speichern, daher können Zeilen die Seite wechseln.',
  age: 'Diese Liste wurde {ago} erstellt und enthält keine neueren Zeilen.',
  refresh: 'Aktualisieren',
  perPage: 'Pro Seite',
  perPageSubmit: 'Übernehmen',
  jump: 'Gehe zu Seite',
  jumpSubmit: 'Los',
  sortedAsc: '{label}, aufsteigend sortiert',
  sortedDesc: '{label}, absteigend sortiert',
  expiredTitle: 'Diese Liste ist abgelaufen',
  expired: 'Ihre Ergebnisse sind nicht mehr gespeichert.',
  searchAgain: 'Erneut suchen',
  tooManyTitle: 'Zu viele Ergebnisse',
  tooMany: 'Grenzen Sie die Suche ein und versuchen Sie es erneut.',
};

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
  more: 'Mehr laden',
  items: { one: 'Eintrag', other: 'Einträge' },
  empty: 'Keine {items} gefunden.',
  total: 'Insgesamt {total} {items}.',
  range: '{items} {from}–{to} von {total}.',
  atLeast: '{count}+',
  truncated: 'Grenzen Sie die Suche ein, um den Rest zu sehen.',
  rebuilt: 'Diese Liste wurde neu geladen, daher können sich Zeilen verschoben haben.',
  restarted:
    'Ihre Position in dieser Liste wurde nicht gefunden, daher beginnt sie wieder auf der ersten Seite.',
  outOfRange: 'Die angeforderte Seite gibt es nicht mehr.',
  degraded:
    'Ihre Position lässt sich gerade nicht speichern, daher können Zeilen die Seite wechseln.',
  age: 'Diese Liste wurde {ago} erstellt. Neuere Zeilen werden nicht angezeigt.',
  refresh: 'Aktualisieren',
  perPage: 'Pro Seite',
  perPageSubmit: 'Übernehmen',
  jump: 'Gehe zu Seite',
  jumpSubmit: 'Los',
  sortedAsc: '{label}, aufsteigend sortiert',
  sortedDesc: '{label}, absteigend sortiert',
  expiredTitle: 'Diese Liste ist abgelaufen',
  expired:
    'Ihre Ergebnisse sind nicht mehr gespeichert, oder der Link war für jemand anderen bestimmt.',
  searchAgain: 'Erneut suchen',
  tooManyTitle: 'Zu viele Ergebnisse',
  tooMany: 'Grenzen Sie die Suche ein und versuchen Sie es erneut.',
  changedTitle: 'Die Suche hat sich geändert',
  changed: 'Diese Anfrage passt nicht zu der Liste, aus der sie stammt.',
  invalidTitle: 'Diese Anfrage ist ungültig',
  invalid: 'Einer ihrer Werte kann nicht verwendet werden.',
  invalidFilter: 'Der Wert von „{key}“ kann nicht verwendet werden.',
  unfinishedTitle: 'Prüfen Sie zuerst die Liste',
  unfinished:
    'Bisher war nur der Anfang dieser Liste geladen. Laden Sie sie ganz und versuchen Sie es dann erneut.',
  returned:
    'Einige Zeilen stehen wieder in dieser Liste und fehlten in der angezeigten Gesamtzahl.',
  unavailableTitle: 'Diese Liste ist gerade nicht verfügbar',
  unavailable: 'Bitte warten Sie einen Moment und versuchen Sie es erneut.',
  nothingChanged: 'Es wurde nichts geändert.',
  partlyDone:
    'Die Aktion wurde mittendrin abgebrochen, daher können einige Zeilen geändert worden sein.',
  wholeList: 'Ganze Liste laden',
  backToList: 'Zurück zur Liste',
  tryAgain: 'Erneut versuchen',
  goBack: 'Zurück',
};

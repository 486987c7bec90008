// Dogear's selection: keeps ticks across pages, for pager.checkbox() and pager.selection().
// It works as a plain script and as a module.
(() => {
  const LOADED = Symbol.for('dogear selection');
  if (window[LOADED]) return;
  window[LOADED] = true;

  /** Above this size of the form's field, long ticks are sent in their short form. */
  const MAX_BYTES = 80_000;

  const parts = (list, part) => [
    ...document.querySelectorAll(`[data-dogear-list="${list}"][data-dogear-part="${part}"]`),
  ];
  const settingsOf = (bar) => JSON.parse(bar.dataset.dogearSettings);
  /** For each list: the box last clicked, and whether that click was refused. */
  const lastClicks = new Map();

  /** With `all`, `ticks` are the rows to spare. Each maps a box's value to its short form. */
  function load(list, { search, filters, done }) {
    const kept = JSON.parse(sessionStorage.getItem(`dogear:${list}`));
    const cookie = `dogear_done_${kept?.id}=`;
    const isDone = kept?.id === done || document.cookie.includes(cookie);
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
    if (kept && isDone) document.cookie = `${cookie}; Path=/; Max-Age=0`;
    // A new sort keeps the filters, and another list's new filter keeps the search.
    if (kept && !isDone && (kept.search === search || kept.filters === filters))
      return { ...kept, search, filters, ticks: new Map(kept.ticks) };
    const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
    return { id, search, filters, all: false, ticks: new Map() };
  }

  function countText({ all, ticks }, { lang, total, atLeast, selected }) {
    const count = all ? Math.max(0, total - ticks.size) : ticks.size;
    const number = count.toLocaleString(lang);
    const text = selected[new Intl.PluralRules(lang).select(count)] ?? selected.other;
    return text.replace('{count}', all ? atLeast.replace('{count}', number) : number);
  }

  function fieldValue({ id, ticks }) {
    const whole = [id, ...ticks.keys()].join(' ');
    const fits = String(new URLSearchParams({ whole })).length <= MAX_BYTES;
    return fits ? whole : [id, ...ticks.values()].join(' ');
  }

  function show(list, state, settings) {
    const { all, ticks } = state;
    sessionStorage.setItem(`dogear:${list}`, JSON.stringify({ ...state, ticks: [...ticks] }));
    const set = (part, values) => parts(list, part).map((it) => Object.assign(it, values));
    const rows = parts(list, 'row');
    for (const box of rows) {
      box.checked = ticks.has(box.value) !== all;
      // One field carries them all, since a parser limits the number of fields too.
      box.removeAttribute('name');
    }
    const ticked = rows.filter((box) => box.checked).length;
    const indeterminate = ticked > 0 && ticked < rows.length;
    set('page', { hidden: false, checked: ticked > 0 && !indeterminate, indeterminate });
    set('all', { checked: all, indeterminate: all && ticks.size > 0 });
    set('clear', { hidden: false });
    set('kept', { value: fieldValue(state) });
    const refusal = lastClicks.get(list)?.isRefused ? ` ${settings.tooMany}` : '';
    const text = countText(state, settings) + refusal;
    for (const count of parts(list, 'count'))
      if (count.textContent !== text) count.textContent = text;
  }

  /** Changes all of these boxes, or none if that would pass the limit. */
  function tick(state, boxes, isOn, max) {
    const ticks = new Map(state.ticks);
    for (const { value, dataset } of boxes) {
      if (isOn === state.all) ticks.delete(value);
      else ticks.set(value, dataset.dogearShort ?? value);
    }
    if (ticks.size <= max) state.ticks = ticks;
    return ticks.size <= max;
  }

  function onClick({ target, shiftKey }) {
    const control = target.closest?.('[data-dogear-part]');
    const { dogearList: list, dogearPart: part } = control?.dataset ?? {};
    const [bar] = ['row', 'page', 'all', 'clear'].includes(part) ? parts(list, 'bar') : [];
    if (!bar) return;
    const settings = settingsOf(bar);
    const state = load(list, settings);
    let boxes = parts(list, 'row');
    if (part === 'row') {
      const at = boxes.indexOf(control);
      const from = shiftKey ? boxes.indexOf(lastClicks.get(list)?.control) : -1;
      boxes = from < 0 ? [control] : boxes.slice(Math.min(from, at), Math.max(from, at) + 1);
    } else if (part !== 'page') {
      // A mixed "Select all" goes back to all, as a mixed page box does.
      state.all = part === 'all' && (control.checked || state.ticks.size > 0);
      state.ticks = new Map();
      boxes = [];
    }
    lastClicks.set(list, {
      control,
      isRefused: !tick(state, boxes, control.checked, settings.max),
    });
    show(list, state, settings);
  }

  function showAll() {
    for (const bar of document.querySelectorAll('[data-dogear-part="bar"]')) {
      const [list, settings] = [bar.dataset.dogearList, settingsOf(bar)];
      show(list, load(list, settings), settings);
    }
  }

  // First, so that a handler of the app's that sends the form finds the field up to date.
  addEventListener('click', onClick, true);
  // A reset changes the boxes only after its event.
  addEventListener('reset', () => setTimeout(showAll));
  for (const event of [
    'pageshow',
    'turbo:render',
    'turbo:submit-end',
    'htmx:afterRequest',
    'htmx:afterSettle',
    'htmx:after:request',
  ])
    addEventListener(event, showAll);
  new MutationObserver(showAll).observe(document, { childList: true, subtree: true });
  showAll();
})();

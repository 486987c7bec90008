// Dogear's optional browser script. It works as a plain script and as a module.

// Keeps ticks across pages, for pager.checkbox() and pager.selection().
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

  function countText({ all, ticks }, { lang, numbers = lang, total, atLeast, selected }) {
    const count = all ? Math.max(0, total - ticks.size) : ticks.size;
    const number = count.toLocaleString(numbers);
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
  // A double click would send an action twice.
  addEventListener(
    'click',
    (event) => {
      const button = event.detail > 1 && event.target.closest?.('button, [type=submit]');
      const form = button?.type === 'submit' ? button.form : null;
      const isOurs = (it) => ['kept', 'confirm'].includes(it.dataset.dogearPart);
      if (form && [form, ...form.elements].some(isOurs)) event.preventDefault();
    },
    true,
  );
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

// What attributes cannot do for the pager's links and forms under htmx 2 and 4.
(() => {
  const LOADED = Symbol.for('dogear htmx');
  if (window[LOADED]) return;
  window[LOADED] = true;

  const CONTROL = '[data-dogear-failed]';
  const REPEAT_MS = 2000;

  const on = (events, listener) => {
    for (const name of events.split(' ')) addEventListener(name, listener, true);
  };
  /** The control of ours that sent an event's request, if one did. */
  function senderOf({ detail }) {
    const sender = detail.ctx?.sourceElement ?? detail.requestConfig?.elt;
    return sender?.matches?.(CONTROL) ? sender : undefined;
  }
  const isMore = (control) => control.hasAttribute('hx-select-oob');
  const isStep = (control) => control.matches('[rel~=next], [rel~=prev]') && !isMore(control);

  /** How to abort the latest request for each target. */
  const aborts = new Map();
  let failure;
  let afterSwap;
  /** Where Next or Previous stood before the latest swap. */
  let spot;

  function showFailure(control) {
    const { dogearFailed, dogearRetry } = control.dataset;
    const retry = Object.assign(document.createElement('button'), { type: 'button' });
    retry.append(dogearRetry);
    retry.addEventListener('click', () => {
      (control.querySelector('[type=submit]') ?? control).focus({ preventScroll: true });
      if (control.requestSubmit) control.requestSubmit();
      else control.click();
    });
    failure?.remove();
    failure = Object.assign(document.createElement('div'), { className: 'dogear-failure' });
    failure.setAttribute('role', 'alert');
    failure.append(dogearFailed, ' ', retry);
    (control.closest('nav, p') ?? control).after(failure);
    failure.scrollIntoView({ block: 'nearest' });
  }

  on('htmx:beforeRequest htmx:before:request', (event) => {
    const [control, { xhr, ctx }] = [senderOf(event), event.detail];
    if (!control) return;
    failure?.remove();
    aborts.set(control.getAttribute('hx-target'), () => (xhr ?? ctx.request).abort());
  });

  on('htmx:sendError htmx:timeout htmx:responseError htmx:error htmx:response:error', (event) => {
    const control = senderOf(event);
    if (control) showFailure(control);
    else if (event.detail.ctx?.request.headers['HX-History-Restore-Request']) loadInstead();
  });

  // An answer that came after Back would put its rows or its URL over the page that is shown.
  on('popstate', () => {
    failure?.remove();
    spot = undefined;
    for (const abort of aborts.values()) abort();
    aborts.clear();
  });

  /** Back has changed the URL, but htmx could not fetch its page. The browser says why. */
  function loadInstead() {
    if (document.querySelector(CONTROL)) location.reload();
  }
  on('htmx:historyCacheMissLoadError', loadInstead);
  on('htmx:historyCacheMiss', ({ detail: { xhr } }) => {
    xhr.addEventListener('error', loadInstead);
    aborts.set('history', () => xhr.abort());
  });

  function focusingNewRows(control) {
    const rows = document.querySelector(control.getAttribute('hx-target'));
    const { length } = rows.children;
    return () => {
      const row = rows.children[length] ?? rows.lastElementChild;
      if (row?.tabIndex < 0) row.tabIndex = -1;
      row?.focus();
    };
  }

  /** Rows differ in height, so the page is scrolled to keep Next under the finger. */
  function keepingInPlace(control) {
    const [{ id }, box] = [control, control.getBoundingClientRect()];
    return () => {
      const { top } = document.getElementById(id)?.getBoundingClientRect() ?? box;
      scrollBy({ top: top - box.top, behavior: 'instant' });
      spot = { id, box, scrollY, time: Date.now() };
    };
  }

  on('htmx:beforeSwap htmx:before:swap', (event) => {
    const control = senderOf(event);
    const hasFailed = (event.detail.xhr ?? event.detail.ctx?.response)?.status >= 400;
    afterSwap = undefined;
    if (!control || hasFailed) return;
    if (isMore(control) && control === document.activeElement) afterSwap = focusingNewRows(control);
    else if (isStep(control) && !control.hash) afterSwap = keepingInPlace(control);
  });

  on('htmx:afterSettle htmx:after:swap', () => {
    afterSwap?.();
    afterSwap = undefined;
  });

  // A short page cannot be scrolled far enough, and then something else is under the finger.
  on('click', (event) => {
    if (spot?.scrollY !== scrollY || Date.now() - spot.time >= REPEAT_MS) return;
    const [{ target, x, y }, { left, right, top, bottom }] = [event, spot.box];
    const isOnSpot = x >= left && x <= right && y >= top && y <= bottom;
    if (!isOnSpot || target.closest(CONTROL)?.id === spot.id) return;
    spot.time = Date.now();
    event.preventDefault();
    event.stopPropagation();
  });
})();

// What attributes cannot do for the pager's links and forms under htmx 2 and 4.
(() => {
  const LOADED = Symbol.for('dogear htmx');
  if (typeof window === 'undefined' || window[LOADED]) return;
  window[LOADED] = true;

  const CONTROL = '[data-dogear-failed]';
  const REPEAT_MS = 2000;
  /** The default of htmx 4. htmx 2 would wait for ever. */
  const TIMEOUT_MS = 60_000;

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
    const { dogearFailed, dogearRetry, dogearLang: lang, dogearDir: dir } = control.dataset;
    const retry = Object.assign(document.createElement('button'), { type: 'button' });
    retry.append(dogearRetry);
    retry.addEventListener('click', () => {
      (control.querySelector('[type=submit]') ?? control).focus({ preventScroll: true });
      if (control.requestSubmit) control.requestSubmit();
      else control.click();
    });
    failure?.remove();
    failure = Object.assign(document.createElement('div'), { lang, dir });
    failure.className = 'dogear-failure';
    failure.setAttribute('role', 'alert');
    failure.append(dogearFailed, ' ', retry);
    (control.closest('nav, p') ?? control).after(failure);
    failure.scrollIntoView({ block: 'nearest' });
  }

  /** By request, the element that shows it as busy. */
  const waits = new Map();

  function startWait(request, control, timer) {
    const target = document.querySelector(control.getAttribute('hx-target'));
    const element = isMore(control) ? control : (target ?? control);
    element.ariaBusy = 'true';
    // An animation needs no stylesheet, and its delay spares a quick answer the flicker.
    const dimming = element.animate({ opacity: 0.5 }, { delay: 300, fill: 'forwards' });
    waits.set(request, { element, dimming, timer });
  }

  function endWait(request) {
    const { element, dimming, timer } = waits.get(request) ?? {};
    if (!waits.delete(request)) return;
    clearTimeout(timer);
    dimming.cancel();
    if (![...waits.values()].some((wait) => wait.element === element)) element.ariaBusy = null;
  }

  on('htmx:beforeRequest htmx:before:request', (event) => {
    const [control, { xhr, ctx }] = [senderOf(event), event.detail];
    if (!control) return;
    failure?.remove();
    aborts.set(control.getAttribute('hx-target'), () => (xhr ?? ctx.request).abort());
    function giveUp() {
      xhr.abort();
      showFailure(control);
    }
    startWait(xhr ?? ctx, control, xhr?.timeout === 0 && setTimeout(giveUp, TIMEOUT_MS));
    // This comes before htmx 2 copies the page into its history.
    xhr?.addEventListener('readystatechange', () => xhr.readyState === xhr.DONE && endWait(xhr));
  });
  on('htmx:finally:request', ({ detail }) => endWait(detail.ctx));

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

  function ignore(event) {
    event.preventDefault();
    event.stopPropagation();
  }

  // The first click of a double click moves the page, and the second must not hit what took its place.
  let firstClicked;
  on('mousedown click', (event) => {
    const clicked = event.target.closest?.('a, button');
    if (event.detail === 1)
      firstClicked = clicked?.closest(`${CONTROL}, .dogear-failure`) && clicked;
    const isAgain = clicked?.id && clicked.id === firstClicked?.id;
    if (event.detail > 1 && firstClicked && !isAgain) ignore(event);
  });

  // A short page cannot be scrolled far enough, and then something else is under the finger.
  on('click', (event) => {
    if (spot?.scrollY !== scrollY || Date.now() - spot.time >= REPEAT_MS) return;
    const [{ target, x, y }, { left, right, top, bottom }] = [event, spot.box];
    const isOnSpot = x >= left && x <= right && y >= top && y <= bottom;
    if (!isOnSpot || target.closest(CONTROL)?.id === spot.id) return;
    spot.time = Date.now();
    ignore(event);
  });
})();

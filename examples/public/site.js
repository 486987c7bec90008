// A page that Back restores from memory still has what the reader chose before leaving it.
addEventListener('pageshow', ({ persisted }) => {
  if (persisted)
    for (const form of document.querySelectorAll('form[autocomplete=off]')) form.reset();
});

// The button starts enabled, for readers with no script. The event comes again after Back.
addEventListener('dogear:selection', ({ target, detail }) => {
  const button = target.closest('form').querySelector('[data-busy]');
  button.disabled = detail.count === 0;
  button.ariaBusy = null;
  button.textContent = button.dataset.idle;
});

addEventListener('submit', ({ target }) => {
  const button = target.querySelector('[data-busy]');
  if (button) Object.assign(button, { ariaBusy: 'true', textContent: button.dataset.busy });
});

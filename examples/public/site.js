// A page that Back restores from memory still has what the reader chose before leaving it.
addEventListener('pageshow', ({ persisted }) => {
  if (persisted)
    for (const form of document.querySelectorAll('form[autocomplete=off]')) form.reset();
});

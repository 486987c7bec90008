import axe from 'axe-core';

export async function violations(tab) {
  await tab.evaluate(axe.source);
  const result = await tab.evaluate(() =>
    // Preloading would fetch the stylesheet by script, which the policy forbids.
    window.axe.run({ preload: false, rules: { 'target-size': { enabled: true } } }),
  );
  return result.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

export const overflowing = (tab) =>
  tab.$$eval('main *:not(option)', (elements) =>
    elements
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        const spills = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
        return left < 0 || right > innerWidth || (spills && element.matches('a, button'));
      })
      .map((element) => element.outerHTML),
  );

/** The box of each of the first nav's links that a reader sees, in the order that Tab takes. */
export const boxes = (tab) =>
  tab
    .locator('nav')
    .first()
    .locator('a:visible')
    .evaluateAll((links) =>
      links.map((link) => ({ text: link.textContent, ...link.getBoundingClientRect().toJSON() })),
    );

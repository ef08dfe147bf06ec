import { expect } from 'vitest';
import { screenshot } from '../../support/browser.js';

/** Runs in the page: what sticks out of `root`, what is cut off in it, and which controls have no name. */
function flawsIn(root) {
  const pen = document.createElement('canvas').getContext('2d');
  const flaws = [];
  const visible = (selector) =>
    [...root.querySelectorAll(selector)].filter((each) => each.checkVisibility() && !each.id.startsWith('red-ui-'));
  const { right } = root.getBoundingClientRect();
  for (const each of visible('label, p, li, small, input, select, textarea, button, .steward-hint')) {
    const name = each.id || each.textContent || each.placeholder;
    if (each.getBoundingClientRect().right > right + 1) flaws.push(`sticks out: ${name}`);
    if (each.matches('label, button') && each.clientWidth > 0 && each.scrollWidth > each.clientWidth + 1)
      flaws.push(`overflows: ${name}`);
  }
  for (const each of visible('input, select, textarea')) {
    if (each.labels.length === 0 && !each.ariaLabel) flaws.push(`has no label: ${each.outerHTML}`);
    if (each.matches('textarea, [type=checkbox], .steward-full select')) continue;
    const isSelect = each.matches('select');
    const text = (isSelect ? each.selectedOptions[0]?.text : each.placeholder) ?? '';
    const { font, paddingLeft, paddingRight } = getComputedStyle(each);
    const arrow = isSelect ? 16 : 0;
    pen.font = font;
    if (
      text &&
      pen.measureText(text).width > each.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrow
    )
      flaws.push(`is cut off: ${text}`);
  }
  for (const each of visible('.red-ui-editableList-item-remove'))
    if (!each.ariaLabel) flaws.push('has no label: the button that removes a row');
  return flaws;
}

/** Checks the layout of a form or a sidebar tab. For screenshots, shows it in each theme, in a tall window. */
export async function look(place, name) {
  expect(await place.evaluate(flawsIn), name).toEqual([]);
  if (!process.env.STEWARD_SCREENSHOTS) return;
  const page = place.page();
  const usual = page.viewportSize();
  const showDark = (dark) =>
    page.evaluate((on) => document.documentElement.classList.toggle('nr-theme-dark', on), dark);
  const wasDark = (await page.locator('html.nr-theme-dark').count()) > 0;
  await page.setViewportSize({ ...usual, height: 1700 });
  for (const theme of ['dark', 'light']) {
    await showDark(theme === 'dark');
    await screenshot(page, `${name}-${theme}`);
  }
  await showDark(wasDark);
  await page.setViewportSize(usual);
}

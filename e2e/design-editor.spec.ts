import {
  addNode,
  canvas,
  expectCompiles,
  isWhollyShown,
  node,
  openDesign,
  problems,
  replaceText,
  showEditor,
  showTab,
  wire,
  worldText,
} from './design-steps.ts';
import { expect, openText, test } from './fixtures.ts';

const YAML = `# My world
schema_version: chemworld-studio-world-1
composition_id: mine
components:
  - kind: reaction   # the chemistry
  - kind: thermal
  - kind: observation
task:
  budget: 12
`;

function json(kinds: string[], rest = {}) {
  const components = kinds.map((kind) => ({ kind }));
  return JSON.stringify(
    { schema_version: 'chemworld-studio-world-1', composition_id: 'mine', components, task: {}, ...rest },
    null,
    2,
  );
}

const BASIC = ['reaction', 'thermal', 'observation'];
const fix = (page, name) => problems(page).getByRole('button', { name, exact: true }).first().click();

test.beforeEach(({ page }) => openDesign(page));

test('marks the exact range, and suggests and applies the near miss', async ({ page }) => {
  await openText(page, json(BASIC));
  await replaceText(page, json(['reaction', 'thermel', 'observation']));
  await expect(problems(page)).toContainText('Did you mean "thermal"?');
  const editor = await showEditor(page);
  const marks = () =>
    editor.locator('.squiggly-error').evaluateAll((all) => all.map((mark) => mark.getBoundingClientRect().toJSON()));
  await expect
    .poll(async () => {
      const word = await editor.getByText('"thermel"').boundingBox();
      return (await marks()).some(({ x, width }) => Math.abs(x - word?.x) + Math.abs(width - word?.width) < 3);
    })
    .toBe(true);
  await fix(page, 'Change to "thermal"');
  await expectCompiles(page);
  await expect(editor.locator('.squiggly-error')).toHaveCount(0);
});

test('offers one-click fixes for what is missing, in conflict or too small', async ({ page }) => {
  await openText(
    page,
    json(['reaction', 'thermal', 'phase', 'separation', 'crystallization'], { task: { budget: 3 } }),
  );
  await fix(page, 'Add observation');
  await expect(node(page, 'Observation')).toBeVisible();
  await expect.poll(() => isWhollyShown(page, 'Observation')).toBe(true);
  await fix(page, 'Put crystallization after separation');
  await expect(wire(page, 'separation.material', 'crystallization.material')).toBeAttached();
  await fix(page, 'Raise it to 11');
  await expectCompiles(page);
  await wire(page, 'phase.phases', 'separation.phases').focus();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Delete');
  await fix(page, 'Wire phase.phases to separation.phases');
  await expectCompiles(page);
});

for (const [syntax, text, opening] of [
  ['JSON', json(BASIC, { task: { budget: 12 } }), ',\n"safe'],
  ['YAML', YAML, '\nsafe'],
]) {
  test(`completes and explains keys in ${syntax}`, async ({ page }) => {
    await openText(page, text, `world.${syntax}`);
    const editor = await showEditor(page);
    await expect(async () => {
      await page.mouse.move(0, 0);
      await editor.getByText(/^"?budget"?$/).hover();
      await expect(page.getByText('Actions in a run, failed ones included')).toBeVisible({ timeout: 2000 });
    }).toPass();
    await editor.getByText('12', { exact: true }).last().click();
    await page.keyboard.press('End');
    await page.keyboard.type(opening);
    await expect(page.getByRole('listbox', { name: 'Suggest' })).toContainText('safety_limit');
  });
}

test('a node reveals its text, and the text selects its node', async ({ page }) => {
  await openText(page, `${'# padding\n'.repeat(80)}${YAML}`, 'world.yaml');
  const editor = await showEditor(page);
  await expect(editor.getByText('thermal')).toHaveCount(0);
  await node(page, 'Thermal').getByText('Thermal').click();
  await expect(editor.getByText('thermal')).toBeInViewport();
  await editor.getByText('observation').click();
  await expect(node(page, 'Observation')).toHaveAttribute('aria-current', 'true');
  await expect(node(page, 'Thermal')).toHaveAttribute('aria-current', 'false');
});

test('a component that is typed becomes the selection', async ({ page }) => {
  await openText(page, YAML, 'world.yaml');
  await (await showEditor(page)).getByText('observation').click();
  await page.keyboard.press('End');
  await expect(node(page, 'Observation')).toHaveAttribute('aria-current', 'true');
  await page.keyboard.type('\n- kind: phase');
  await expect(node(page, 'Phase')).toHaveAttribute('aria-current', 'true');
  await expect(node(page, 'Observation')).toHaveAttribute('aria-current', 'false');
});

test('keeps the last good graph while the text does not parse', async ({ page }) => {
  await openText(page, json(BASIC));
  await expectCompiles(page);
  await replaceText(page, json(['phase']).replace('"mine",', '"mine"'));
  await expect(canvas(page)).toContainText('This is the last good graph');
  await expect(wire(page, 'thermal.heat', 'reaction.heat')).toBeAttached();
  await expect(problems(page)).toContainText('a comma is missing');
  await replaceText(page, json(['phase', 'observation']));
  await expect(node(page, 'Reaction')).toHaveCount(0);
  await expectCompiles(page);
});

test('one history covers canvas, forms and text, and edits keep the comments', async ({ page }) => {
  await openText(page, YAML, 'world.yaml');
  await page.getByRole('textbox', { name: 'Budget', exact: true }).fill('20');
  await page.keyboard.press('Enter');
  await addNode(page, 'Distillation');
  const editor = await showEditor(page);
  await editor.getByText('# My world').click();
  await page.keyboard.press('End');
  await page.keyboard.insertText(', mended');
  await expect(editor).toContainText('# My world, mended');
  await expect(editor).toContainText('# the chemistry');

  await page.keyboard.press('ControlOrMeta+Z');
  await expect(editor).not.toContainText('mended');
  await expect(node(page, 'Distillation')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(node(page, 'Distillation')).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(problems(page)).toContainText('a budget of 12 actions');
  await page.keyboard.press('ControlOrMeta+Shift+Z');
  await showTab(page, 'Inspector');
  await expect(page.getByRole('textbox', { name: 'Budget', exact: true })).toHaveValue('20');
  expect(JSON.parse(await worldText(page)).components).toHaveLength(3);
});

test('never shows a late reply for older text', async ({ page }) => {
  await openText(page, json(BASIC));
  await expectCompiles(page);
  // The question about the first text is held back until the second has been typed.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...parts) {
      if (/"review".*latecomer/.test(JSON.stringify(parts[0])))
        addEventListener('release', () => post.apply(this, parts));
      else post.apply(this, parts);
    };
  });
  await problems(page).evaluate((list) => {
    new MutationObserver(() => {
      document.body.dataset.seen += list.textContent;
    }).observe(list, { subtree: true, childList: true, characterData: true });
  });
  await replaceText(page, json([...BASIC, 'latecomer']));
  await replaceText(page, json([...BASIC, 'newcomer']));
  await expect(node(page, 'newcomer')).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event('release')));
  await expect(problems(page)).toContainText('newcomer');
  expect(await page.evaluate(() => document.body.dataset.seen)).not.toContain('latecomer');
});

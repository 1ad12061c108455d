import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import {
  expectOpenWorld,
  expectRunShown,
  notifications,
  saveState,
  timeline,
  transfer,
  worldNamed,
} from './app-steps.ts';
import { downloaded, expect, exported, openLibrary, openStudio, openText, test } from './fixtures.ts';

const SAMPLE_LINK = readFileSync(new URL('../src/formats/fixtures/link-v1.txt', import.meta.url), 'utf8').trim();
const MARKUP = '<img src=x onerror=alert(1)>';

async function shareDialog(page: Page) {
  await page.getByRole('banner').getByRole('button', { name: 'Share' }).click();
  return page.getByRole('dialog', { name: /^Share/ });
}

async function linkShown(page: Page) {
  const field = page.getByRole('textbox', { name: 'Link' });
  await expect(field).toHaveValue(/data=/);
  return field.inputValue();
}

test('a world opens by picker, gzipped, by drop and by paste', async ({ page }) => {
  await openText(page, gzipSync(`\uFEFF${worldNamed('picked')}`), 'world.json.gz');
  await expectOpenWorld(page, 'picked');
  await transfer(page, 'drop', 'composition_id: dropped\r\ncomponents:\r\n  - kind: phase\r\n', 'world.yaml');
  await expectOpenWorld(page, 'dropped');
  expect(JSON.parse((await exported(page, 'Studio JSON')).text).components).toEqual([{ kind: 'phase' }]);
  await transfer(page, 'paste', worldNamed('pasted'));
  await expectOpenWorld(page, 'pasted');
  await transfer(page, 'paste', `https://example.org/studio/${SAMPLE_LINK}`);
  await expectOpenWorld(page, 'Sample link');
});

test('a bad file or link gets its cause, and the open world stays', async ({ page }) => {
  await openText(page, worldNamed('stays'));
  for (const [content, cause] of [
    ['{"components": [],\n"components": []}', /Line 2.*components/],
    [worldNamed('future').replace('world-1', 'world-7'), /newer format version/],
    ['{"name": "a package"}', /not a world/],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47]), /not UTF-8/],
    [gzipSync(' '.repeat(20e6)), /limit of 16 MB/],
  ] as const) {
    await openText(page, content, 'bad.json');
    await expect(notifications(page)).toContainText(cause);
  }
  await page.goto(`./${SAMPLE_LINK.slice(0, -40)}`);
  await expect(notifications(page)).toContainText('The link was not opened. It is cut off');
  await page.getByRole('button', { name: 'Dismiss' }).first().click();
  expect((await exported(page, 'Studio JSON')).text).toBe(worldNamed('stays'));
});

test('each export holds what it says', async ({ page }) => {
  await openStudio(page);
  expect((await exported(page, 'Studio JSON')).text).toContain('Ea_J_mol');
  const contract = await exported(page, 'Public contract');
  expect(JSON.parse(contract.text).task.id).toContain('first-reaction');
  expect(contract.text).not.toMatch(/Ea_J_mol|Ortho/);
  const svg = await exported(page, 'Graph as SVG');
  expect(svg.text).toContain('>Thermal</text>');
  expect(svg.text).not.toContain('var(');
  expect((await exported(page, 'Graph as PNG')).bytes.subarray(1, 4).toString()).toBe('PNG');

  await page.getByRole('banner').getByRole('button', { name: 'Export' }).click();
  await page.getByRole('menuitem', { name: 'Composition JSON' }).click();
  await expect(page.getByRole('dialog')).toContainText(/This export drops.*laws/);
  const composition = await downloaded(page, () =>
    page.getByRole('dialog').getByRole('button', { name: 'Download' }).click(),
  );
  expect(JSON.parse(composition.text).schema_version).toBe('chemworld-world-composition-0.1');
  expect(composition.text).not.toContain('Ea_J_mol');
});

test("a link points at a screen and a step, and leaves the recipient's work alone", async ({ page }) => {
  await openStudio(page);
  await expectRunShown(page);
  for (const key of ['Home', 'ArrowRight', 'ArrowRight']) await timeline(page).press(key);
  await expect(await shareDialog(page)).toContainText('includes the private laws');
  const link = await linkShown(page);
  await page.keyboard.press('Escape');

  await openText(page, worldNamed('first-reaction'));
  await expect(saveState(page)).toHaveText('Saved');
  for (const _visit of [1, 2]) {
    await page.goto('about:blank');
    await page.goto(link);
    await expectOpenWorld(page, 'first-reaction 2');
    await expect(timeline(page)).toHaveAttribute('aria-valuenow', '2');
    await expect(page).toHaveURL(/#screen=run&step=2$/);
  }
  const library = await openLibrary(page, 'My worlds');
  await expect(library.getByRole('listitem')).toHaveCount(2);
  await library.getByRole('button', { name: 'first-reaction', exact: true }).click();
  expect((await exported(page, 'Studio JSON')).text).toBe(worldNamed('first-reaction'));
});

test('a link of format version 1 still opens', async ({ page }) => {
  await openStudio(page, SAMPLE_LINK);
  await expectOpenWorld(page, 'Sample link');
  await expect(timeline(page)).toHaveAttribute('aria-valuetext', /Step 2,.*Committed/);
});

test("a student link shows the agent's view only, also after a reload", async ({ page }) => {
  await openStudio(page);
  await (await shareDialog(page)).getByRole('switch', { name: /Student link/ }).click();
  const link = await linkShown(page);
  await page.goto('about:blank');
  await page.goto(link);
  await expect(timeline(page)).toBeVisible();
  await page.reload();
  await expect(timeline(page)).toBeVisible();
  await expect(page.getByRole('complementary', { name: 'Student view' })).toContainText('does not secure them');
  await expect(page.getByRole('navigation', { name: 'Screens' }).getByRole('button')).toHaveText(['Run', 'Learn']);
  await expect(page.getByRole('banner').getByRole('button', { name: /Library|Export|Share/ })).toHaveCount(0);
  await expect(page.locator('body')).not.toContainText(/Ortho|Furan|Ea_J_mol/);
});

test('a world too long for a link is offered as a file', async ({ page }) => {
  const noise = createHash('shake256', { outputLength: 60_000 }).update('noise').digest('hex');
  const text = `// ${noise}\n${worldNamed('long')}`;
  await openText(page, text);
  const dialog = await shareDialog(page);
  await expect(dialog).toContainText('too long for a link');
  expect((await downloaded(page, () => dialog.getByRole('button', { name: 'Download as a file' }).click())).text).toBe(
    text,
  );
});

test('markup in a name stays text on screen and in SVG', async ({ page }) => {
  await openText(page, worldNamed(MARKUP, { components: [{ kind: '<script>x</script>' }] }));
  await expectOpenWorld(page, MARKUP);
  const svg = await exported(page, 'Graph as SVG');
  expect(svg.text).toContain('&lt;script&gt;');
  expect(svg.text).not.toContain('<script');
  await expect(await openLibrary(page, 'My worlds')).toContainText(MARKUP);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});

test('the build publishes the JSON Schema of a world', async ({ request }) => {
  const schema = await (await request.get('world.schema.json')).json();
  expect(Object.keys(schema.properties)).toEqual(expect.arrayContaining(['components', 'connections', 'laws']));
});

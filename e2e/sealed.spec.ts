import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, openText, test } from './fixtures.ts';
import { saved, WORLD } from './replay-files.ts';

test('a sealed run opens as exact, with its rationales and its answers', async ({ page }) => {
  const requests = [
    { method: 'reset' },
    {
      method: 'recipe',
      params: { actions: WORLD.protocols.reference.slice(0, -2), rationale: 'A <b>first</b> charge' },
    },
    { method: 'usage', params: { input_tokens: 5200 } },
    { method: 'finish' },
    { method: 'submit', params: { change: 'never', mechanism: { steps: [{ from: 'reactant', to: 'product' }] } } },
  ];
  const out = saved('sealed.jsonl', '');
  const serve = ['serve', 'reaction-to-assay', '--sealed', '--assist', '--name', 'ada', '--out', out];
  const input = requests.map((request) => JSON.stringify(request)).join('\n');
  spawnSync(process.execPath, ['dist/cli/chemworld.js', ...serve], { input });
  await openText(page, readFileSync(out, 'utf8'), 'sealed.jsonl');
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText(/Exact.*ada.*run-\w+.*Finished/s);

  const pane = page.getByRole('region', { name: 'Field diff' });
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await timeline.press('Home');
  await timeline.press('ArrowRight');
  await expect(pane).toContainText('Rationale: A <b>first</b> charge');
  await timeline.press('End');
  await expect(pane.getByRole('region', { name: 'The agent’s answers' })).toContainText(/Never.*reactant → product/s);
  await expect(pane.getByRole('region', { name: 'Closed by the evaluator' })).toContainText(/Its score0\.\d+/);
  await expect(pane).toContainText('Input tokens5,200');
});

// The built studio, with a worker whose registry has one more entry. Nothing else knows of that kind.
import { readdirSync, readFileSync } from 'node:fs';
import { build } from 'vite';
import { rows, thisStep } from './bench-steps.ts';
import { addNode, expectCompiles, newWorld, openDesign, problems, takePapersShelf, wirePorts } from './design-steps.ts';
import { expect, openText, test } from './fixtures.ts';

const ASSETS = 'dist/app/assets';

const REACTION = [
  { operation: 'add_solvent', solvent: 'ethanol', volume_L: 0.025 },
  { operation: 'add_reagent', amount_mol: 0.01 },
  { operation: 'heat', target_temperature_K: 370, duration_s: 1800, stirring_speed_rpm: 600 },
];

async function workerWithCarbon() {
  const registering = {
    name: 'registering',
    transform: (code, id) =>
      id.endsWith('components/registry.ts')
        ? `import { carbon } from './test-only-carbon/kind.ts';\n${code.replace(/\bobservation\s*,?\s*\]/, 'observation, carbon]')}`
        : null,
  };
  const { output } = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    plugins: [registering],
    build: {
      write: false,
      minify: false,
      modulePreload: false,
      rolldownOptions: { input: 'src/worker/worker.ts', output: { codeSplitting: false } },
    },
  });
  return output[0].code;
}

test('the product does not ship the test-only kind', () => {
  const scripts = readdirSync(ASSETS).map((name) => readFileSync(`${ASSETS}/${name}`, 'latin1'));
  expect(['Thermometer', 'Colorimeter'].filter((label) => scripts.some((code) => code.includes(label)))).toEqual([
    'Thermometer',
  ]);
});

test('a new kind is placed, wired and run, with its own equipment and instrument', async ({ page, context }) => {
  const body = await workerWithCarbon();
  await context.route('**/assets/worker-*.js', (route) => route.fulfill({ contentType: 'text/javascript', body }));

  await openDesign(page);
  await newWorld(page);
  await takePapersShelf(page);
  await addNode(page, 'Thermal', { x: 120, y: 80 });
  await addNode(page, 'Reaction', { x: 140, y: 280 });
  await addNode(page, 'Activated carbon', { x: 400, y: 280 });
  await addNode(page, 'Observation', { x: 620, y: 100 });
  await wirePorts(page, 'Thermal heat', 'Reaction heat');
  await expect(problems(page)).toContainText('Nothing is wired to carbon.material');
  await wirePorts(page, 'Reaction material', 'Activated carbon material');
  await wirePorts(page, 'Activated carbon material', 'Observation sample');
  await expectCompiles(page);

  await openText(page, JSON.stringify(REACTION), 'actions.json');
  await expect(rows(page)).toHaveCount(REACTION.length);

  const form = page.getByRole('form', { name: 'Action' });
  const submit = async (steps) => {
    await form.getByRole('button', { name: 'Submit' }).click();
    await expect(rows(page)).toHaveText(Array(steps).fill(/Committed/));
  };
  const colour = async (steps) => {
    await form.getByLabel('Operation').selectOption('measure');
    await form.getByLabel('Instrument').selectOption('colorimeter');
    await submit(steps);
    await thisStep(page).getByRole('tab', { name: 'Gates' }).click();
    await expect(thisStep(page)).toContainText(`Step ${steps}: Measure`);
    await thisStep(page).getByRole('tab', { name: 'Readings' }).click();
    return Number(
      await thisStep(page)
        .getByRole('row', { name: /^colour/i })
        .getByRole('cell')
        .first()
        .innerText(),
    );
  };
  const dark = await colour(4);
  await form.getByLabel('Operation').selectOption('adsorb');
  await form.getByLabel('Carbon').fill('500 mg');
  await submit(5);
  await expect(page.getByRole('img', { name: /^Vessel.*carbon bed/ })).toContainText('Carbon bed');
  // Half a gram of carbon leaves a fifth of the byproduct.
  expect((await colour(6)) / dark).toBeCloseTo(0.21, 1);
  await page.getByRole('tab', { name: 'Instruments' }).click();
  await expect(page.getByRole('figure', { name: /^Colorimeter signal/ }).first()).toContainText('Photon energy (eV)');
});

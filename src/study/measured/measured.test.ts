// Runs worlds at the conditions of published measurements, and holds docs/measured.md to the results.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { vapourPressures } from '../../kernel/model/vapour.ts';
import { sum } from '../../kernel/numerics/math.ts';
import { findRoot } from '../../kernel/numerics/roots.ts';
import { documentOf, play, realWorldOf } from '../testing.ts';

function data(name) {
  const text = readFileSync(new URL(`fixtures/${name}.csv`, import.meta.url), 'utf8');
  return Papa.parse(text, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
}

const squares = (gaps) => sum(gaps.map((gap) => gap * gap));
const rms = (gaps) => Math.sqrt(squares(gaps) / gaps.length);
const pour = (bottle, volume_L) => ({ operation: 'pour', bottle, volume_L });
const table = (head, rows) => [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');

/** What is liquid or dissolved after these actions, by id. */
function molAfter(world, actions) {
  const { run, vessel, statuses } = play(world, actions);
  expect(new Set(statuses)).toEqual(new Set(['committed']));
  return Object.fromEntries(run.world.species.map(({ id }, i) => [id, vessel.batch.mol[i]]));
}

/** The concentrations in 1 mL of water after each time, which passes a week at a time. */
function course(substances, reactions, solutes, times_s) {
  const shelf = { start: { solvent: 'water', solutes } };
  const world = realWorldOf(['reaction', 'observation'], { shelf, laws: { substances, reaction: { reactions } } });
  return times_s.map((time_s) => {
    const steps = Math.ceil(time_s / 604_800);
    const waits = new Array(steps).fill({ operation: 'wait', duration_s: time_s / steps });
    const mol = molAfter(world, [pour('start', 0.001), ...waits]);
    return Object.fromEntries(Object.entries(mol).map(([id, n]) => [id, 1000 * n]));
  });
}

function vapourAndLiquid() {
  const { scenario } = play(documentOf('ethanol-water-still'), [pour('wine', 0.01)]).run.start;
  const rows = data('vle_ethanol_water_carey1932').map(({ P_Pa, T_K, x_ethanol: x, y_ethanol: y }) => {
    const mol = scenario.species.map(({ id }) => (id === 'ethanol' ? x : 1 - x));
    const bubble_K = findRoot((T) => sum(vapourPressures(scenario, mol, T)) - P_Pa, 300, 400);
    const ours = vapourPressures(scenario, mol, bubble_K)[scenario.species.findIndex(({ id }) => id === 'ethanol')];
    return { x, T_K, y, bubble_K, ours: ours / P_Pa };
  });
  const [T_K, y] = [rms(rows.map((row) => row.bubble_K - row.T_K)), rms(rows.map((row) => row.ours - row.y))];
  const lines = rows.map((row) => [row.x, row.T_K, row.bubble_K.toFixed(2), row.y, row.ours.toFixed(4)]);
  const text = `## Ethanol and water at 1 atm

Measured by Carey and Lewis, Ind. Eng. Chem. 24 (1932) 882. Ours are the bubble points that the still works from, by the
bundled Antoine constants and NRTL pair. The RMS deviation is ${T_K.toFixed(2)} K, and ${y.toFixed(3)} in y.

${table(['x of ethanol', 'T measured (K)', 'T ours (K)', 'y measured', 'y ours'], lines)}`;
  return { T_K, y, text };
}

function solubility() {
  const document = documentOf('paracetamol-recrystallization');
  const laws = { ...document.laws, shelf: {}, thermal: { UA_loss_W_K: 0 } };
  const world = { ...document, shelf: { water: {}, paracetamol: {} }, laws, protocols: {} };
  const rows = data('solubility_paracetamol_water').map(({ T_K, solubility_g_per_kg_water: measured }) => {
    const { paracetamol, water } = molAfter(world, [
      pour('water', 0.05),
      { operation: 'weigh', bottle: 'paracetamol', mass_g: 3 },
      { operation: 'heat', target_temperature_K: T_K, duration_s: 86_400 },
    ]);
    const ours = (1000 * paracetamol * 151.163) / (water * 18.015);
    return { T_K, measured, ours, percent: 100 * (ours / measured - 1) };
  });
  const percent = rms(rows.map((row) => row.percent));
  const lines = rows.map((row) => [row.T_K, row.measured, row.ours.toFixed(2), row.percent.toFixed(1)]);
  const text = `## Paracetamol in water

Measured by Granberg and Rasmuson, J. Chem. Eng. Data 44 (1999) 1391. Ours is the liquor of a slurry that is held for a
day, with the laws of \`paracetamol-recrystallization\`. Its two constants were fitted to these points. The RMS deviation
is ${percent.toFixed(1)}%.

${table(['T (K)', 'Measured (g/kg of water)', 'Ours', 'Deviation (%)'], lines)}`;
  return { percent, text };
}

function pinene() {
  const ids = ['alpha_pinene', 'dipentene', 'alloocimene', 'pyronene', 'dimer'];
  const roles = { alpha_pinene: 'reactant', dipentene: 'product' };
  const substances = Object.fromEntries(ids.map((id) => [id, { formula: 'C10H16', role: roles[id] ?? 'byproduct' }]));
  const steps = [
    [0, 1, 5.926],
    [0, 2, 2.963],
    [2, 3, 2.047],
    [2, 4, 27.45],
    [4, 2, 4],
  ];
  const reactions = steps.map(([from, to, k], i) => [
    `r${i}`,
    { equation: `${ids[from]} => ${ids[to]}`, A: `${k}e-5 1/min` },
  ]);
  const measured = data('alpha_pinene');
  const times_s = measured.map(({ time_min }) => 60 * time_min);
  const ours = course(substances, Object.fromEntries(reactions), { alpha_pinene: 1 }, times_s);
  const total = squares(measured.flatMap((row, i) => ids.map((id) => 100 * ours[i][id] - row[`${id}_pct`])));
  const lines = measured.map((row, i) => [
    row.time_min,
    ...ids.map((id) => `${row[`${id}_pct`]} / ${(100 * ours[i][id]).toFixed(1)}`),
  ]);
  const text = `## The isomerization of α-pinene

Measured by Fuguitt and Hawkins, J. Am. Chem. Soc. 69 (1947), as tabulated by Box et al. (1973). Ours is a run of five
first-order steps with the published constants, counting the dimer in units of C10H16. Each cell has the measured
weight %, then ours. The sum of squares is ${total.toFixed(3)}, and the published one is 19.872.

${table(['Time (min)', ...ids], lines)}`;
  return { total, text };
}

function oxygenDemand() {
  const substances = { S: { formula: 'O2', role: 'reactant' }, P: { formula: 'O2', role: 'product' } };
  const reactions = {
    uptake: { equation: 'S => P', rate: 'b2*(b1 - [P])', constants: { b1: 0.21380941, b2: 0.5472375 / 86_400 } },
  };
  const measured = data('nist_boxbod');
  const times_s = measured.map(({ time_day }) => 86_400 * time_day);
  const ours = course(substances, reactions, { S: 1 }, times_s).map(({ P }) => 1000 * P);
  const total = squares(measured.map((row, i) => ours[i] - row.bod_mg_L));
  const lines = measured.map((row, i) => [row.time_day, row.bod_mg_L, ours[i].toFixed(1)]);
  const text = `## Biochemical oxygen demand

From Box, Hunter and Hunter (1978), as NIST's reference data set BoxBOD. Ours is a run of the rate formula
\`b2*(b1 - [P])\` with the certified constants, and 1 mmol/L standing for 1 mg/L. The sum of squares is ${total.toFixed(2)}, and
the certified one is 1168.01.

${table(['Time (days)', 'Measured (mg/L)', 'Ours'], lines)}`;
  return { total, text };
}

function anhydride() {
  const document = documentOf('anhydride-calorimeter');
  const world = { ...document, laws: { ...document.laws, thermal: { UA_W_K: 100, UA_loss_W_K: 0, jacket_tau_s: 0 } } };
  const rows = [
    [10, 0.0567],
    [15, 0.0806],
    [25, 0.158],
    [40, 0.38],
  ].map(([celsius, printed]) => {
    const hold = { operation: 'heat', target_temperature_K: 273.15 + celsius, duration_s: 60 };
    const charged = [pour('water', 0.05), hold, pour('acetic_anhydride', 1e-5)];
    const [before, after] = [charged, [...charged, hold]].map((actions) => molAfter(world, actions).acetic_anhydride);
    const ours = Math.log(before / after);
    return { celsius, printed, ours, percent: 100 * (ours / printed - 1) };
  });
  const lines = rows.map((row) => [row.celsius, row.printed, row.ours.toFixed(4), row.percent.toFixed(1)]);
  const text = `## Acetic anhydride in much water

From a textbook table whose origin is not confirmed. Ours is the decay over a minute in \`anhydride-calorimeter\`, held at
each temperature. Its k and activation energy were fitted to this table.

${table(['T (°C)', 'Printed k (1/min)', 'Ours', 'Deviation (%)'], lines)}`;
  return { percent: Math.max(...rows.map((row) => Math.abs(row.percent))), text };
}

test('the models come as close to the measurements as the manual says', async () => {
  const parts = [vapourAndLiquid(), solubility(), pinene(), oxygenDemand(), anhydride()];
  const [vle, slurry, isomers, demand, hydrolysis] = parts;
  expect(vle.T_K).toBeCloseTo(0.32, 2);
  expect(vle.y).toBeCloseTo(0.009, 3);
  expect(slurry.percent).toBeLessThan(3);
  expect(isomers.total).toBeCloseTo(19.872, 2);
  expect(demand.total).toBeCloseTo(1168.0089, 1);
  expect(hydrolysis.percent).toBeLessThan(5);
  const opening = `# Against measurements

World 2 beside published data, which was read from later copies and not from the papers. The first table uses the
bundled values as they are. In the others the constants were fitted to the same data, so they show that the models carry them faithfully.
\`src/study/measured/measured.test.ts\` recomputes this page.`;
  const page = `${[opening, ...parts.map(({ text }) => text)].join('\n\n')}\n`;
  await expect(page).toMatchFileSnapshot(resolve('docs/measured.md'));
});

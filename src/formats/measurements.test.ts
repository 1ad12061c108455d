import { describe, expect, it } from 'vitest';
import { looksMeasured } from './looks-measured.ts';
import { readMeasurements } from './measurements.ts';

const species = ['A', 'B', 'OH-', 'alpha_pinene'].map((id) => ({ id, molarMass_kg_mol: id === 'B' ? 0.2 : 0.1 }));
const read = (text, setting = {}) =>
  readMeasurements(text, { species, temperature_K: 300, initial_mol_L: { A: 1 }, ...setting });
const rounded = (value) => Number(value.toPrecision(12));
const points = ({ readings }) => readings.map((one) => [one.species, rounded(one.time_s), rounded(one.c_mol_L)]);

describe('a table as people save it', () => {
  const CLEAN = [
    ['A', 90, 0.75],
    ['B', 90, 0.25],
    ['A', 300, 0.5],
  ];
  it.each([
    'Time (min),A,B\n1.5,0.75,0.25\n5,0.5,\n',
    '\uFEFF"t [s]","A","B"\r\n"90","0.75","0.25"\r\n"300","0.5","NA"\r\n',
    'Run 4, A and B;;\n;;\nZeit (min);A;B\n1,5;0,75;0,25\n;;\n5;0,5;n.d.\nMeasured by GC;;',
    't / min\t[A] / mol L-1\t[B] / mmol dm⁻³\n1.5\t0.75\t250\n5\t.5\t-',
    'time_s,A_mM,c(B) (µM),OH⁻ (M),Notes\n90,750,2.5E+05,,cloudy\n300,500,#N/A,,',
    'Time,A,B\nmin,mM,mol/L\n1.5,750,0.25\n5,500,',
    ',Sample,a (M),Time (h:mm:ss),B,# area\n0,s1,0.75,0:01:30,0.25,7\n1,s2,0.5,0:05:00,,8',
    'Time (min),A (mM),B\nmin,mM,\n1.5,750,0.25\n5,500,',
    'time,A,B\n90 s,750 mM,0.25\n5 min,"0,5",',
    '| Time (s) | A (%) | B (mol %) |\n|---|---|---|\n| 90 | 75 | 25 |\n| 300 | 50 | |',
    'Time (min),A,B\n,mM,mM\n1.5,750,250\n5,500,',
    'Time (min),A,B\n,%,%\n1.5,75,25\n5,50,',
    'TIME (MIN),A AT 300 K,B AT 300 K\n1.5,0.75,0.25\n5,0.5,',
    ',Concentration (mM),\nTime (min),A,B\n1.5,750,250\n5,500,',
    'Run 3, all concentrations in mmol/L at 300 K\nTime (min),A,B (M)\n1.5,750,0.25\n5,500,',
    'Time (min);A;B\n1,5;750;250\n5;500;\n2 vials were lost\nValues are in mM.',
    'Initial concentration (mM),1000\nStock in mM\nTime (min),A,B\n1.5,0.75,0.25\n5,0.5,',
    'Time (min),A rep 1 (mM),B,A (rep 2)\n1.5,750,0.25,\n5,,,0.5',
    't (s)   A (mol / L)   B\n90   0.75   0.25\n300   0.5',
  ])('%j gives the same readings', (text) => {
    const table = read(text);
    expect(table.reason).toBeUndefined();
    expect(table.value.experiments.map(points)).toEqual([CLEAN]);
  });
});

it.each([
  ['Time,A\n1,2', /^Cell A1: "Time" has no unit/],
  ['Title\n\nt (s),A,C\n1,2,3', /^Cell C3: "C" is not a time or a species/],
  ['t (s),alpha_pinen\n1,2', /^Cell B1.*Did you mean "alpha_pinene"/],
  ['t (s),A,[A]\n1,2,3', /^Cell C1.*same as "A" in cell B1/],
  ['t (s)\tA\n1,230\t2', /^Cell A2: "1,230" is ambiguous/],
  ['t (s);A\n1.230;0,5', /^Cell A2: "1.230" is ambiguous/],
  ['t (s),A\n1,0,5', /^Cell C2.*decimal commas/],
  ['t (s),A\n1,0.5\n2,<0.01', /^Cell B3: "<0.01" is not a number/],
  ['t (s),A\n1,0.5\n,0.4', /^Cell A3.*no time/],
  ['t (s),A\n-1,0.5', /^Cell A2.*before the start/],
  ['t (min),A\n1:30,0.5', /^Cell A2.*mm:ss/],
  ['t (s),A (mg/L)\n1,5', /^Cell B1.*molar mass/],
  ['t (s),B (wt %)\n1,5', /^Cell B1.*another molar mass/],
  ['t (s),T,A\n1,25,0.5', /^Cell B1: "T" has no unit/],
  ['t (s),A\n1,0.5\nAt 40 °C\n1,0.2', /^Cell A3.*among the rows/],
  ['Run,T (K),t (s),A\nx,300,1,0.5\nx,310,2,0.4', /^Cell B3.*changes within "x"/],
  ['t (s),A\n1,0.5\n\n40 °C\n1,0.2', /^Cell A4.*among the rows/],
  ['t (s),A\n1,0.5\n2nd run,\n1,0.2', /^Cell A3.*among the rows/],
  ['Concentration (mM)\nt (s),A\n1,0.5\nValues in µM', /^Cell A4.*row 1 gives mM/],
  ['Concentrations in mg/L\nt (s),A\n1,5', /molar mass/],
  ['T (K),t (s),A at 40 °C\n300,1,0.5', /^Cell C1.*both give a temperature/],
  ['Run,T (K),t (s),A\nx,320,1,0.5\ny,,2,0.4', /^Cell B3: Give "T \(K\)"/],
  ['Run,A0,t (s),A\nx,2,1,0.5\ny,,2,0.4', /^Cell B3: Give "A0"/],
  ['t (s),A\n0,1', /no reading after time 0/],
  ['1,2\n3,4', /no header/],
  [`t (s),A\n${'1,2\n'.repeat(50_001)}`, /limit of 50000/],
])('a doubtful table is refused with its cause (%#)', (text, reason) => {
  expect(read(text).reason).toMatch(reason);
});

it('takes no row number or other compound for a species that it resembles', () => {
  const gases = { species: ['NO', 'O2'].map((id) => ({ id, molarMass_kg_mol: 0.03 })), initial_mol_L: { NO: 1 } };
  expect(read('No,t (s),cO2\n1,5,0.2', gases).value.experiments.map(points)).toEqual([[['O2', 5, 0.2]]]);
  expect(read('t (s),NO,CO2\n5,1,0.2', gases).reason).toMatch(/^Cell C1/);
});

it('tells experiments apart by their conditions, which merged cells give once', () => {
  const { experiments } = read('T (°C),[B]0 (mM),t (s),A\n25,10,5,0.9\n,,2,0.95\n40,,5,0.7\n25,10,5,0.91').value;
  expect(experiments.map((one) => [one.temperature_K, one.initial_mol_L, one.readings.length])).toEqual([
    [298.15, { A: 1, B: 0.01 }, 3],
    [313.15, { A: 1, B: 0.01 }, 1],
  ]);
});

it('makes an experiment of each temperature that the headings name', () => {
  const text = 't (s);A at 25 °C (mM);A (mM, 40,5 °C);B 25°C;sd A (mM, 40,5 °C)\n5;900;700;0,1;20';
  const { experiments } = read(text, { temperature_K: undefined }).value;
  expect(experiments.map((one) => [one.temperature_K, ...points(one)])).toEqual([
    [298.15, ['A', 5, 0.9], ['B', 5, 0.1]],
    [313.65, ['A', 5, 0.7]],
  ]);
  expect(experiments.map(({ readings }) => readings[0].sd_mol_L)).toEqual([undefined, 0.02]);
});

describe('a temperature above the table', () => {
  const titled = (title, temperature_K) => read(`${title}\nt (s);A\n5;0,5`, { temperature_K });
  it.each(['Hydrolysis at 40 °C', 'Run 2, 40°C (313 K), pH 7', 'Temperature;40 °C', 'T (°C);40', '# T = 313,15 K'])(
    'is read from %j',
    (title) => expect(titled(title).value.experiments[0].temperature_K).toBeCloseTo(313.15, 9),
  );

  it('gives way to the one that is given, with a note', () => {
    expect(titled('At 40 °C', 313).value.notes).toEqual([]);
    const { experiments, notes } = titled('At 40 °C', 298).value;
    expect([experiments[0].temperature_K, notes]).toEqual([298, [expect.stringMatching(/313.15 K in row 1.*298 K/)]]);
  });

  it('is not chosen from two, nor made up', () => {
    expect(titled('25 °C\nGC oven 120 °C').reason).toMatch(/298.15 K in row 1 and 393.15 K in row 2/);
    expect(titled('Run 40 C-18 column').reason).toMatch(/no temperature/);
  });
});

it('remarks on kelvins that look like degrees Celsius', () => {
  expect(read('t (s),A\n5,0.5', { temperature_K: 25 }).value.notes).toEqual([expect.stringContaining('"25 °C"')]);
});

it('takes the row at time 0 for the charge only where none is given', () => {
  const text = 'Run,t (s),A\n1,0,2\n1,5,1\n2,5,3\n2,0,4';
  const { experiments } = read(text, { initial_mol_L: undefined }).value;
  expect(experiments.map((one) => [one.initial_mol_L, points(one)])).toEqual([
    [{ A: 2 }, [['A', 5, 1]]],
    [{ A: 4 }, [['A', 5, 3]]],
  ]);
  expect(read('t (s),A\n0,2\n5,1\n0,4\n5,3', { initial_mol_L: undefined }).reason).toMatch(/^Cell B4.*second/);
  const given = read(text).value;
  expect(given.experiments[0].readings).toHaveLength(2);
  expect(given.notes[0]).toMatch(/Cell C2 has 2 mol\/L of A at time 0, but it starts at 1/);
});

it('reads a standard deviation in the unit of its species, or as a share of the reading', () => {
  const [{ readings }] = read('t (s),A (mM),A sd,B,sd B (%)\n1,500,20,0.4,5').value.experiments;
  expect(readings.map(({ sd_mol_L }) => rounded(sd_mol_L))).toEqual([0.02, 0.02]);
});

it('is told from a mechanism, a world and a list of actions', () => {
  expect(['A -> P\nTime (min);A\n1;0,5', 't/s\tA\n1\t2'].map(looksMeasured)).toEqual([true, true]);
  const others = ['No,Reaction,k,time\n1,A -> P,0.1,5', '# time\ntask:\n  seeds: [0, 1, 2]', 'step;k;T (K)\n1;0,5;300'];
  expect(others.map(looksMeasured)).toEqual([false, false, false]);
});

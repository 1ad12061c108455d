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

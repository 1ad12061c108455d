import type { Stage } from '../../model/context.ts';
import type { Fault } from '../../model/draft.ts';
import type { ComponentKind } from '../../model/kind.ts';
import { suggestion } from '../../model/near-miss.ts';
import { SOLVENTS, type Species } from '../../model/substances.ts';
import { volumeIn } from '../../model/vessel.ts';
import { acidityOf, normalizedPh, pHOf } from './acidity.ts';
import { concentrationChannel, PH, QUANTITIES } from './channels.ts';
import { EQUILIBRIUM_SCORE, equilibriumChannels } from './equilibrium-channels.ts';
import { INSTRUMENT_NAMES, INSTRUMENTS, type InstrumentName } from './instruments.ts';
import { type Laws, laws, lawsOnShelf, type Parameters, parameters } from './laws.ts';
import { measureBy } from './measure.ts';
import { concentrationsIn } from './sample.ts';

type Kind = ComponentKind<Parameters, Laws, null>;

const METHOD_LAWS: Partial<Record<InstrumentName, readonly string[]>> = {
  hplc: ['hplc', 'hplc_peaks'],
  gc: ['gc', 'gc_peaks'],
  uvvis: ['uvvis', 'uvvis_bands'],
};

const EQUILIBRIA = equilibriumChannels(acidityOf);
const ACID_BASE = [PH, ...EQUILIBRIA].map(({ name }) => name);

/** What the kind is in every edition. */
export const bench = {
  name: 'observation',
  label: 'Observation',
  inputs: [{ name: 'sample', accepts: ['material', 'phases'], required: false, many: true }],
  output: null,
  observes: true,
  laws,
  lawFamilies: {
    '*': 'equipment',
    acidity: 'constitutive_law',
    pKa_shift: 'constitutive_law',
    Ksp: 'constitutive_law',
    medium: 'parameter',
  },
  initialState: null,
  outline: [],
  requires: ['measure'],
  scores: [EQUILIBRIUM_SCORE],
  instruments: ({ instruments }) => INSTRUMENTS.filter(({ name }) => instruments?.includes(name) ?? true),
  shows: ({ channels }) => channels,
  idleLaws(_stage, { card }): string[] {
    const absent = INSTRUMENT_NAMES.filter((name) => !card.instruments.some((entry) => entry.name === name));
    const readsPh = card.observations.some(({ name }) => ACID_BASE.includes(name));
    return [
      ...absent.flatMap((name) => [`noise_scale.${name}`, ...(METHOD_LAWS[name] ?? [])]),
      ...(readsPh ? [] : ['acidity', 'pKa_shift', 'medium', 'noise_scale.ph_meter']),
    ];
  },
} satisfies Partial<Kind>;

function unknownStandards(
  { parameters: { calibrated = [] } }: Stage<Parameters>,
  species: readonly Species[],
): Fault[] {
  const ids = species.map(({ id }) => id);
  return calibrated.flatMap((id, i) => {
    const message = `This world has no substance "${id}" to calibrate for. ${suggestion(id, ids)}`;
    return ids.includes(id) ? [] : { code: 'invalid_parameter', parameter: ['calibrated', i], message };
  });
}

/** Where a species gives no signal, its retention and its band's shape change nothing. */
function unseenShapes({ hplc_peaks, gc_peaks, uvvis_bands }: Laws): string[] {
  return Object.entries({ hplc_peaks, gc_peaks, uvvis_bands }).flatMap(([table, rows]) =>
    Object.entries<Record<string, number> | undefined>(rows).flatMap(([id, { response, epsilon, ...shape } = {}]) =>
      (response ?? epsilon) === 0 ? Object.keys(shape).map((law) => `${table}.${id}.${law}`) : [],
    ),
  );
}

/** A shift needs its solvent and something to shift, and the salt its cation. */
function idleAcidity({ medium, acidity }: Laws, species: readonly Species[]): string[] {
  const ionises = species.some(({ id, pKa, pKaH }) => pKa || pKaH || acidity[id]);
  const unfelt = SOLVENTS.filter((solvent) => !ionises || !species.some(({ row }) => row === solvent));
  const salt = medium.cation_mol_L > 0 ? [] : ['medium.cation_mol_L', 'medium.Ksp'];
  return [...unfelt.map((solvent) => `pKa_shift.${solvent}`), ...salt];
}

export const observation: Kind = {
  ...bench,
  summary: 'HPLC, GC, UV–vis, a pH meter, a thermometer and the final assay: noisy readings, each at a price.',
  parameters,
  operations: [measureBy({ concentrationsIn, rounding: 1e-12, strict: true })],
  channels: [...QUANTITIES, ...EQUILIBRIA],
  addedChannels: ({ calibrated = [] }) => calibrated.map(concentrationChannel),
  // The other equilibrium channels describe the paper's reagent, and would give away the pKa of an unknown.
  onShelf: () => ({
    laws: lawsOnShelf,
    channels: [...QUANTITIES, { ...EQUILIBRIA[0], read: normalizedPh }],
    scores: [],
  }),
  brings: ({ parameters: { calibrated } }) => ({ names: calibrated ?? [] }),
  idleLaws: (stage, world) => [
    ...bench.idleLaws(stage, world),
    ...unseenShapes(stage.laws),
    ...idleAcidity(stage.laws, world.species),
  ],
  checkLaws: unknownStandards,
  display: (context) => ({
    readouts: [
      { id: 'pH', label: 'pH', unit: '', value: volumeIn(context.vessel) > 0 ? pHOf(context) : 'no liquid' },
      { id: 'sampled', label: 'Sampled', unit: 'mL', value: 1000 * volumeIn(context.vessel, context.vessel.sampled) },
    ],
  }),
};

import type { ReactNode } from 'react';
import type { Portion } from '../../../worker/design.ts';
import { kernel } from '../../kernel-client/client.ts';
import { kept } from '../../storage/kept.ts';
import { DraftField, NumberField, Segmented, Select } from '../../ui/index.ts';
import { Fold } from '../Fold.tsx';
import { useModel } from '../model.ts';
import { bottleNames } from '../shelf/bottles.ts';
import { CourseChart, useFirstSeed } from './CourseChart.tsx';
import { rowsOf } from './changes.ts';
import { isJacketed, type Mixture, mixtureIn, mixtureInWords } from './mixture.ts';
import { portionOf, portionText } from './portions.ts';
import { ROOM_K } from './rate-ways.ts';

const useMixture = kept<Mixture>({
  name: 'design.mixture',
  scope: 'world',
  initial: {
    source: 'bottles',
    portions: null,
    solvent: 'water',
    solutes: {},
    heating: 'held',
    temperature_K: ROOM_K,
    duration_s: 1800,
  },
  keep: {
    source: 'whole',
    portions: 'whole',
    solvent: 'whole',
    solutes: 'whole',
    heating: 'whole',
    temperature_K: 'whole',
    duration_s: 'whole',
  },
});
const setMixture = useMixture.setState;

const SOURCES = [
  { value: 'bottles', label: 'From the bottles' },
  { value: 'stated', label: 'Stated concentrations' },
] as const;
const HEATINGS = [
  { value: 'held', label: 'Held at this temperature' },
  { value: 'jacket', label: 'Jacket set to it, as in heat' },
  { value: 'off', label: 'Jacket off, as in wait' },
] as const;

function Portions({ portions }: { readonly portions: Readonly<Record<string, Portion>> }): ReactNode {
  const given = new Map(Object.entries(portions));
  const commit = (name: string, typed: string): void => {
    const portion = portionOf(typed);
    const others = [...given].filter(([other]) => other !== name);
    setMixture({ portions: Object.fromEntries(portion ? [...others, [name, portion]] : others) });
  };
  return bottleNames(useModel().document).map((name) => (
    <DraftField
      key={name}
      label={`Amount of ${name}`}
      placeholder="None"
      value={portionText(given.get(name))}
      problemOf={(typed) => (portionOf(typed) === undefined ? 'Enter a volume or a mass, as 20 mL or 1.5 g.' : null)}
      onCommit={(typed) => commit(name, typed)}
    />
  ));
}

function Concentrations({ solvent, solutes }: Pick<Mixture, 'solvent' | 'solutes'>): ReactNode {
  const ids = Object.keys(useModel().substances);
  return (
    <>
      <Select
        label="Made up with"
        value={solvent}
        options={ids.map((id) => ({ value: id, label: id }))}
        onChange={(chosen) => setMixture({ solvent: chosen })}
      />
      {ids
        .filter((id) => id !== solvent)
        .map((id) => (
          <NumberField
            key={id}
            label={`Initial ${id}`}
            unit="mol/L"
            min={0}
            value={Object.hasOwn(solutes, id) ? solutes[id] : 0}
            onChange={(c_mol_L) => setMixture({ solutes: { ...solutes, [id]: c_mol_L } })}
          />
        ))}
    </>
  );
}

export function MixturePlot(): ReactNode {
  const model = useModel();
  const mixture = useMixture();
  const { source, temperature_K, duration_s } = mixture;
  const seed = useFirstSeed();
  const jacketed = isJacketed(model);
  const inForce = mixtureIn(model, mixture);
  const { heating, portions, solvent, solutes } = inForce;
  const charge = source === 'bottles' ? { portions } : { solvent, solutes };
  if (Object.keys(rowsOf(model, 'reactions')).length === 0)
    return <p className="muted">Add a reaction to see its course.</p>;
  return (
    <div className="kinetics">
      <CourseChart
        ask={(world, request) => kernel.design.mixture(world, request)}
        request={{ charge, heating, temperature_K, duration_s, seed }}
      />
      <p className="muted">
        {mixtureInWords(inForce)}, on seed {seed}.
        {!jacketed && temperature_K !== ROOM_K && ` With no Thermal component, a run stays at ${ROOM_K} K.`}
      </p>
      <Fold title="Conditions of the plot">
        <div className="range">
          <NumberField
            label="Temperature"
            unit="K"
            min={150}
            max={1000}
            disabled={heating === 'off'}
            value={temperature_K}
            onChange={(value) => setMixture({ temperature_K: value })}
          />
          <NumberField
            label="Duration"
            unit="s"
            min={1e-6}
            value={duration_s}
            onChange={(value) => setMixture({ duration_s: value })}
          />
        </div>
        {jacketed && (
          <Select
            label="Heating"
            live
            value={heating}
            options={HEATINGS}
            onChange={(chosen) => setMixture({ heating: chosen })}
          />
        )}
        <Segmented
          label="Charge"
          value={source}
          options={SOURCES}
          onChange={(chosen) => setMixture({ source: chosen })}
        />
        <div className="range">
          {source === 'bottles' ? <Portions portions={portions} /> : <Concentrations {...{ solvent, solutes }} />}
        </div>
      </Fold>
    </div>
  );
}

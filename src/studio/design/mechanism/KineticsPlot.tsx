import type { ReactNode } from 'react';
import type { CourseRequest } from '../../../worker/design.ts';
import { kernel } from '../../kernel-client/client.ts';
import { kept } from '../../storage/kept.ts';
import { NumberField, Select, Slider, Switch } from '../../ui/index.ts';
import { Fold } from '../Fold.tsx';
import { useModel } from '../model.ts';
import { CourseChart, useFirstSeed } from './CourseChart.tsx';
import { isJacketed } from './mixture.ts';
import { MECHANISM_KIND } from './place.ts';

const useConditions = kept<Omit<CourseRequest, 'seed'>>({
  name: 'design.plot',
  scope: 'world',
  initial: {
    temperature_K: 360,
    duration_s: 3600,
    reagent_mol_L: 0.4,
    catalyst_mol_L: 0.008,
    solvent: 1,
    catalyst: 1,
    stirring_rpm: 600,
    held: false,
  },
  keep: {
    temperature_K: 'whole',
    duration_s: 'whole',
    reagent_mol_L: 'whole',
    catalyst_mol_L: 'whole',
    solvent: 'whole',
    catalyst: 'whole',
    stirring_rpm: 'whole',
    held: 'whole',
  },
});
const setConditions = useConditions.setState;

type Amount = Exclude<keyof CourseRequest, 'seed' | 'held'>;

function Conditions({ jacketed }: { readonly jacketed: boolean }): ReactNode {
  const { solvents, catalysts } = useModel();
  const conditions = useConditions();
  const amount = (label: string, key: Amount, unit: string, min: number): ReactNode => (
    <NumberField
      label={label}
      unit={unit}
      min={min}
      value={conditions[key]}
      onChange={(value) => setConditions({ [key]: value })}
    />
  );
  const material = (label: string, key: Amount, names: readonly string[]): ReactNode => (
    <Select
      label={label}
      live
      value={names[conditions[key]]}
      options={names.map((name) => ({ value: name, label: name }))}
      onChange={(name) => setConditions({ [key]: names.indexOf(name) })}
    />
  );
  return (
    <div className="range">
      {material('Solvent', 'solvent', solvents)}
      {material('Catalyst', 'catalyst', catalysts)}
      {amount('Reagent', 'reagent_mol_L', 'mol/L', 0)}
      {amount('Catalyst loading', 'catalyst_mol_L', 'mol/L', 0)}
      {amount('Duration', 'duration_s', 's', 1e-6)}
      {amount('Stirring', 'stirring_rpm', 'rpm', 0)}
      {jacketed && (
        <Switch
          label="At temperature from the start"
          checked={conditions.held}
          onChange={(held) => setConditions({ held })}
        />
      )}
    </div>
  );
}

export function KineticsPlot(): ReactNode {
  const { graph, hasSubstances } = useModel();
  const conditions = useConditions();
  const jacketed = hasSubstances
    ? isJacketed({ graph })
    : graph.wires.some(({ to }) => to === `${MECHANISM_KIND}.heat`);
  const held = conditions.held || !jacketed;
  const seed = useFirstSeed();
  return (
    <div className="kinetics">
      <CourseChart
        ask={(world, request) => kernel.design.course(world, request)}
        request={{ ...conditions, seed, held }}
      />
      <Slider
        label="Temperature"
        inline
        unit={`${conditions.temperature_K} K`}
        min={250}
        max={470}
        step={1}
        value={conditions.temperature_K}
        onChange={(temperature_K) => setConditions({ temperature_K })}
      />
      <p className="muted">
        {held ? '25 mL held at this temperature' : '25 mL heated from room temperature by the jacket, as on Run'}, on
        seed {seed}.
      </p>
      <Fold title="Other conditions of the plot">
        <Conditions jacketed={jacketed} />
      </Fold>
    </div>
  );
}

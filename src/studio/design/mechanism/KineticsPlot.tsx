import { type ReactNode, useMemo } from 'react';
import { valueAt } from '../../../contract/json.ts';
import type { CourseRequest } from '../../../worker/design.ts';
import { Chart } from '../../charts/Chart.tsx';
import { kernel } from '../../kernel-client/client.ts';
import { useWorkerQuery } from '../../kernel-client/use-query.ts';
import { kept } from '../../storage/kept.ts';
import { Busy, Notice, NumberField, Select, Slider, Switch } from '../../ui/index.ts';
import { Fold } from '../Fold.tsx';
import { useLastKnown, useModel } from '../model.ts';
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
  const { document, graph, inForce } = useModel();
  const conditions = useConditions();
  const jacketed = graph.wires.some(({ to }) => to === `${MECHANISM_KIND}.heat`);
  const held = conditions.held || !jacketed;
  const seed =
    [document, inForce]
      .map((source) => valueAt(source, ['task', 'seeds', 0]))
      .find((first) => typeof first === 'number') ?? 0;
  const { schema_version = null, laws = null, components = null, world_split = null } = document;
  const world = { schema_version, laws, components, world_split };
  const { value: answer, error } = useWorkerQuery(
    () => kernel.design.course(world, { ...conditions, seed, held }),
    [JSON.stringify(world), conditions, seed, held],
  );
  const course = useLastKnown(answer?.ok ? answer.value : undefined);
  const series = useMemo(() => {
    const x = course?.times_s.map((time_s) => time_s / 60) ?? [];
    return Object.entries(course?.c_mol_L ?? {}).map(([name, y]) => ({ name, x, y }));
  }, [course]);
  const failure = error ?? (answer?.ok === false ? answer.reason.split('\n')[0] : null);
  return (
    <div className="kinetics">
      {!answer && !error && <Busy label="Integrating…" />}
      {course && (
        <div data-stale={failure !== null}>
          <Chart
            title="Kinetics"
            x={{ name: 'Time', unit: 'min' }}
            y={{ name: 'Concentration', unit: 'mol/L' }}
            series={series}
          />
        </div>
      )}
      {failure && (
        <Notice tone="warn">
          {course ? 'This is the last plot that could be drawn.' : 'No plot.'} {failure}
        </Notice>
      )}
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

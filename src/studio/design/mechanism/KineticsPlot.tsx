import { type ReactNode, useMemo } from 'react';
import { create } from 'zustand';
import type { CourseRequest } from '../../../worker/design.ts';
import { Chart } from '../../charts/Chart.tsx';
import { kernel } from '../../kernel-client/client.ts';
import { useWorkerQuery } from '../../kernel-client/use-query.ts';
import { Busy, Notice, NumberField, Select, Slider } from '../../ui/index.ts';
import { objectAt } from '../canvas/graph.ts';
import { Fold } from '../Fold.tsx';
import { useLastKnown, useModel } from '../model.ts';
import { MECHANISM_PATH } from './place.ts';

const useConditions = create<CourseRequest>(() => ({
  temperature_K: 360,
  duration_s: 3600,
  reagent_mol_L: 0.4,
  catalyst_mol_L: 0.008,
  solvent: 1,
  catalyst: 1,
}));
const setConditions = useConditions.setState;

function Conditions(): ReactNode {
  const { solvents, catalysts } = useModel();
  const conditions = useConditions();
  const amount = (label: string, key: keyof CourseRequest, unit: string, min: number): ReactNode => (
    <NumberField
      label={label}
      unit={unit}
      min={min}
      value={conditions[key]}
      onChange={(value) => setConditions({ [key]: value })}
    />
  );
  const material = (label: string, key: keyof CourseRequest, names: readonly string[]): ReactNode => (
    <Select
      label={label}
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
    </div>
  );
}

export function KineticsPlot(): ReactNode {
  const laws = objectAt(useModel().document, ...MECHANISM_PATH);
  const conditions = useConditions();
  const { value: answer, error } = useWorkerQuery(
    () => kernel.design.course(laws, conditions),
    [JSON.stringify(laws), conditions],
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
      <Fold title="Other conditions of the plot">
        <Conditions />
      </Fold>
    </div>
  );
}

import { type ReactNode, useMemo } from 'react';
import { type JsonObject, valueAt } from '../../../contract/json.ts';
import type { Result } from '../../../contract/result.ts';
import type { Course } from '../../../worker/design.ts';
import { Chart } from '../../charts/Chart.tsx';
import { unhidden } from '../../charts/series.ts';
import { useWorkerQuery } from '../../kernel-client/use-query.ts';
import { Busy, Notice } from '../../ui/index.ts';
import { useLastKnown, useModel } from '../model.ts';

const SECTIONS = ['schema_version', 'world_split', 'components', 'vessels', 'capacity_L', 'shelf', 'laws'];
/** A shorter course is plotted in seconds. */
const MINUTES_FROM_S = 300;

export function useFirstSeed(): number {
  const { document, inForce } = useModel();
  const firsts = [document, inForce].map((source) => valueAt(source, ['task', 'seeds', 0]));
  return firsts.find((first) => typeof first === 'number') ?? 0;
}

interface CourseChartProps<Request> {
  readonly request: Request;
  readonly ask: (world: JsonObject, request: Request) => Promise<Result<Course>>;
}

/** The last course that could be drawn, and why the present one cannot. */
export function CourseChart<Request>({ request, ask }: CourseChartProps<Request>): ReactNode {
  const world = Object.fromEntries(Object.entries(useModel().document).filter(([key]) => SECTIONS.includes(key)));
  const { value: answer, error } = useWorkerQuery(() => ask(world, request), [JSON.stringify([world, request])]);
  const course = useLastKnown(answer?.ok ? answer.value : undefined);
  const inMinutes = (course?.times_s.at(-1) ?? 0) >= MINUTES_FROM_S;
  const series = useMemo(() => {
    const x = course?.times_s.map((time_s) => (inMinutes ? time_s / 60 : time_s)) ?? [];
    return unhidden(Object.entries(course?.c_mol_L ?? {}).map(([name, y]) => ({ name, x, y })));
  }, [course, inMinutes]);
  const failure = error ?? (answer?.ok === false ? answer.reason.split('\n')[0] : null);
  return (
    <>
      {!answer && !error && <Busy label="Integrating…" />}
      {course && (
        <div data-stale={failure !== null}>
          <Chart
            title="Kinetics"
            x={{ name: 'Time', unit: inMinutes ? 'min' : 's' }}
            y={{ name: 'Concentration', unit: 'mol/L' }}
            series={series}
          />
        </div>
      )}
      {!!course?.excess?.length && <p className="muted">In large excess, and not drawn: {course.excess.join(', ')}.</p>}
      {failure && (
        <Notice tone="warn">
          {course ? 'This is the last plot that could be drawn.' : 'No plot.'} {failure}
        </Notice>
      )}
    </>
  );
}

import { Download } from 'lucide-react';
import { memo, type ReactNode, type RefObject, Suspense, use } from 'react';
import { Boundary, fileStem, IconButton, Menu, seriesColor } from '../ui/index.ts';
import { useSteadyHandler } from '../ui/use-steady-handler.ts';
import { ChartProvenance, conditionsLine, withProvenance } from './provenance.ts';
import type { Series, Table } from './series.ts';
import './charts.css';

const DEFAULT_HEIGHT_REM = 13;

/** In rem, or all the room that the parent has. */
export type ChartHeight = number | 'fill';

interface FrameProps {
  readonly title: string;
  readonly height?: ChartHeight;
  readonly series: readonly Pick<Series, 'name' | 'color' | 'dashed' | 'unlisted'>[];
  readonly table: () => Table;
  readonly plot: RefObject<HTMLDivElement | null>;
  readonly children: ReactNode;
}

const Head = memo(function Head({ title, series, table, plot }: Omit<FrameProps, 'height' | 'children'>): ReactNode {
  const provenance = use(ChartProvenance);
  const legend =
    series.length < 2
      ? []
      : series
          .map((one, index) => ({ ...one, color: one.color ?? seriesColor(index) }))
          .filter(({ unlisted }) => !unlisted);

  async function saveCsv(): Promise<void> {
    const { header, rows } = withProvenance(table(), provenance);
    (await import('../ui/download-csv.ts')).downloadCsv(fileStem(title), header, rows);
  }

  async function saveImage(format: 'svg' | 'png'): Promise<void> {
    const svg = plot.current?.querySelector('svg');
    const keys = legend.map(({ name, color, dashed }) => ({ text: `${dashed ? '╍' : '━'} ${name}`, color }));
    const notes = [
      { text: conditionsLine(provenance), color: 'var(--muted)' },
      ...provenance.warnings.map((text) => ({ text: `Warning: ${text}`, color: 'var(--warn)' })),
    ].filter(({ text }) => text !== '');
    const { exportImage } = await import('../ui/image.ts');
    if (svg)
      await exportImage(svg, fileStem(title), format, [{ text: title, color: 'var(--text)' }, ...keys, ...notes]);
  }

  return (
    <div className="chart-head">
      <figcaption className="grow">
        <strong>{title}</strong>
        {legend.map(({ name, color, dashed }, index) => (
          <span key={index} className="chart-key">
            <i style={{ borderColor: color, borderTopStyle: dashed ? 'dotted' : 'solid' }} />
            {name}
          </span>
        ))}
      </figcaption>
      <Menu
        trigger={<IconButton icon={Download} label={`Export ${title}`} />}
        items={[
          { label: 'CSV', onSelect: saveCsv },
          { label: 'SVG', onSelect: () => saveImage('svg') },
          { label: 'PNG', onSelect: () => saveImage('png') },
        ]}
      />
    </div>
  );
});

/** The title, legend and exports that every chart has. */
export function Frame({ title, height = DEFAULT_HEIGHT_REM, series, table, plot, children }: FrameProps): ReactNode {
  const latestTable = useSteadyHandler(table);
  return (
    <figure
      className="chart"
      aria-label={title}
      data-fill={height === 'fill'}
      style={height === 'fill' ? undefined : { minHeight: `${height}rem` }}
    >
      <Head title={title} series={series} table={latestTable} plot={plot} />
      <div ref={plot} className="chart-plot">
        <Boundary name={title}>
          <Suspense>{children}</Suspense>
        </Boundary>
      </div>
    </figure>
  );
}

import { Download, Scan } from 'lucide-react';
import { type ReactNode, use, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { create } from 'zustand';
import type { PlantView } from '../../worker/plant.ts';
import { ChartProvenance, conditionsLine, type Provenance, withProvenance } from '../charts/provenance.ts';
import { formatDuration, IconButton, Menu, useSize } from '../ui/index.ts';
import { Flowsheet, type FlowsheetProps } from './Flowsheet.tsx';
import { type Basis, streamsOf } from './streams.ts';

export async function saveStreams(view: PlantView, basis: Basis, { conditions, warnings }: Provenance): Promise<void> {
  const moment = { Step: view.step, 'Time (s)': view.time_s, ...conditions };
  const { header, rows } = withProvenance(streamsOf(view, basis), { conditions: moment, warnings });
  (await import('../ui/download-csv.ts')).downloadCsv(`streams-step-${view.step}`, header, rows);
}

interface SheetFrameProps extends Omit<FlowsheetProps, 'ref' | 'fittedInto'> {
  /** Whose plant it is, where a screen has two. */
  readonly title?: string;
  /** Further controls, beside the exports. */
  readonly children?: ReactNode;
}

const useFitted = create(() => false);

/** Scrolls the sheet alone, and only if the vessel is not all in view. */
function reveal(scroller: Element, vessel: Element): void {
  const [frame, box] = [scroller.getBoundingClientRect(), vessel.getBoundingClientRect()];
  const shift = (start: number, end: number): number => (start < 0 || end > 0 ? (start + end) / 2 : 0);
  scroller.scrollBy(
    shift(box.left - frame.left, box.right - frame.right),
    shift(box.top - frame.top, box.bottom - frame.bottom),
  );
}

/** The flowsheet, with its moment and its exports. */
export function SheetFrame({ title = 'Flowsheet', children, ...sheet }: SheetFrameProps): ReactNode {
  const { view } = sheet;
  const svg = useRef<SVGSVGElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const room = useSize(scroller);
  const provenance = use(ChartProvenance);
  const discarded = view.truth?.vessels.some((vessel) => vessel.discarded);
  const moment = `Step ${view.step}, ${formatDuration(view.time_s)}${discarded ? '. Red is what was discarded' : ''}`;

  const fitted = useFitted();
  const [exporting, setExporting] = useState(false);
  const flagged = view.stoppedBy ?? sheet.flags?.[0]?.vessel;
  useEffect(() => {
    const vessel = svg.current?.querySelector('[data-flagged=true]');
    if (flagged && !fitted && scroller.current && vessel) reveal(scroller.current, vessel);
  }, [flagged, fitted]);

  async function saveImage(format: 'svg' | 'png'): Promise<void> {
    const { exportImage } = await import('../ui/image.ts');
    const caption = [`${title}. ${moment}`, conditionsLine(provenance)].map((text) => ({ text, color: 'var(--text)' }));
    // A shrunken sheet leaves figures out, so it is drawn whole for the instant in which it is copied.
    flushSync(() => setExporting(true));
    const saved = svg.current && exportImage(svg.current, `flowsheet-step-${view.step}`, format, caption);
    flushSync(() => setExporting(false));
    await saved;
  }

  return (
    <figure className="sheet-frame" aria-label="Flowsheet">
      <div className="sheet-head">
        <figcaption className="grow">
          <strong>{title}</strong> <span className="muted">{moment}</span>
        </figcaption>
        {children}
        <IconButton
          icon={Scan}
          label="Fit the whole plant"
          pressed={fitted}
          onClick={() => useFitted.setState(!fitted)}
        />
        <Menu
          trigger={<IconButton icon={Download} label="Export Flowsheet" />}
          items={[
            { label: 'SVG', onSelect: () => saveImage('svg') },
            { label: 'PNG', onSelect: () => saveImage('png') },
            { label: 'Stream table as CSV', onSelect: () => saveStreams(view, 'mol/min', provenance) },
          ]}
        />
      </div>
      <div ref={scroller} className="sheet-scroller" tabIndex={sheet.onPick ? undefined : 0}>
        <Flowsheet ref={svg} fittedInto={fitted && !exporting ? room : undefined} {...sheet} />
      </div>
    </figure>
  );
}

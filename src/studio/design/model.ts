import { createContext, use, useEffect, useMemo, useState } from 'react';
import { isObject, type Json, type JsonObject } from '../../contract/json.ts';
import { parseSource } from '../../formats/source.ts';
import type { LocatedDiagnostic, Review, Vocabulary } from '../../worker/design.ts';
import { useDocument } from '../document/store.ts';
import { useTextQuery } from '../document/use-text-query.ts';
import { kernel } from '../kernel-client/client.ts';
import { useWorkerQuery } from '../kernel-client/use-query.ts';
import type { Drawing } from './canvas/gestures.ts';
import { graphOf } from './canvas/graph.ts';
import { positionsOf } from './canvas/layout.ts';
import { plantPositions } from './canvas/plant/geometry.ts';
import { plantGraphOf } from './canvas/plant/plant.ts';

export interface Problem extends LocatedDiagnostic {
  readonly severity: 'error' | 'warning';
}

/** The document as the canvas, the forms and the editor all see it. */
export interface Model extends Drawing, Vocabulary {
  /** False while the text is no world. The drawing is then the last good one, and cannot be edited. */
  readonly readable: boolean;
  readonly review: Review | undefined;
  /** The review is of the present text, so its ranges and fixes hold. */
  readonly current: boolean;
  readonly problems: readonly Problem[];
  /** The values in force where the document is silent, from the last text that compiled. */
  readonly inForce: JsonObject;
  /** Every substance that the document has or names, over its row of the bundled table. */
  readonly substances: JsonObject;
}

export const ModelContext = createContext<Model | null>(null);

export function useModel(): Model {
  const model = use(ModelContext);
  if (!model) throw new Error('useModel is called outside the Design screen.');
  return model;
}

const EMPTY: JsonObject = {};

/** The latest value that was not `undefined`. */
export function useLastKnown<T>(value: T | undefined): T | undefined {
  const [known, setKnown] = useState(value);
  if (value !== undefined && value !== known) setKnown(value);
  return value ?? known;
}

/** Outlives the screen, so that the graph is still there after a visit to another one. */
let lastGood: { readonly opened: number; readonly document: JsonObject } | undefined;

function documentOf(text: string): Json | undefined {
  const source = parseSource(text);
  return source.ok ? source.value : undefined;
}

export type Parsed = Pick<Model, 'document' | 'readable'>;

export function useParsed(): Parsed {
  const text = useDocument((state) => state.text);
  const opened = useDocument((state) => state.opened);
  const parsed = useMemo(() => documentOf(text), [text]);
  const readable = isObject(parsed);
  const document = readable ? parsed : lastGood?.opened === opened ? lastGood.document : EMPTY;
  useEffect(() => {
    lastGood = { opened, document };
  }, [opened, document]);
  return { document, readable };
}

export function useLiveModel(
  { document, readable }: Parsed,
  vocabulary: Vocabulary,
): Model & { readonly error: string | null } {
  const { kinds, hasPlants } = vocabulary;
  const { value: review, busy, error } = useTextQuery(kernel.design.review);
  const substances = useWorkerQuery(() => kernel.design.substances(document), [document]).value ?? EMPTY;
  const defaultWires = useLastKnown(review?.defaultWires);
  const known = useLastKnown(review?.plant);
  const unwritten = useLastKnown(review?.compiled?.unwritten);
  const inForce = review?.compiled?.inForce ?? unwritten ?? EMPTY;
  const drawing = useMemo(() => {
    const graph = (hasPlants && plantGraphOf(document, kinds, known)) || graphOf(document, kinds, defaultWires ?? []);
    const positions = graph.plant ? plantPositions(document, graph.plant) : positionsOf(document, graph);
    return { document, graph, positions };
  }, [document, kinds, hasPlants, known, defaultWires]);
  const problems = useMemo(
    () => [
      ...(review?.diagnostics ?? []).map((found): Problem => ({ ...found, severity: 'error' })),
      ...(review?.warnings ?? []).map((found): Problem => ({ ...found, severity: 'warning' })),
    ],
    [review],
  );
  return useMemo(
    () => ({ ...drawing, ...vocabulary, readable, review, current: !busy, problems, inForce, substances, error }),
    [drawing, vocabulary, readable, review, busy, problems, inForce, substances, error],
  );
}

// The exposed operations in a working order: charge a vessel, work in it, and move on until the assayed one is reached.
import type { Action, Field } from '../../contract/action.ts';
import type { Json } from '../../contract/json.ts';
import type { Line } from '../model/context.ts';
import { originOf, takesBatch } from '../model/lines.ts';
import { type ExposedVessel, VESSEL_FIELD } from './plant-surface.ts';
import { INSTRUMENT_FIELD, scaledTo } from './surface.ts';

/** The wanted value if the field allows it, and otherwise the nearest or first that it does. */
function allowedValue(field: Field, wanted: Json | undefined): Json {
  if (field.type === 'text') return wanted ?? 'No reason given';
  if (field.type === 'number')
    return typeof wanted === 'number' ? Math.min(field.max, Math.max(field.min, wanted)) : field.typical;
  return (field.choices.find(({ index, label }) => wanted === index || wanted === label) ?? field.choices[0]).label;
}

interface Leg {
  readonly vessel: ExposedVessel;
  /** The line by which material arrives. */
  readonly line?: Line;
}

/** From the furthest vessel upstream to this one, each time by the nearest source. */
function routeTo(vessel: ExposedVessel, vessels: readonly ExposedVessel[], lines: readonly Line[]): Leg[] {
  const upstream = vessels.slice(0, vessels.indexOf(vessel)).reverse();
  const feeds = lines.filter(({ to }) => to === vessel.site.name).sort((a, b) => +takesBatch(b) - +takesBatch(a));
  for (const source of vessel.operations.some(({ operation }) => operation.name === 'move') ? upstream : []) {
    const line = feeds.find((feed) => originOf(feed) === source.site.name);
    if (line) return [...routeTo(source, vessels, lines), { vessel, line }];
  }
  return [{ vessel }];
}

export function outlineOf(vessels: readonly ExposedVessel[], lines: readonly Line[], assayed: ExposedVessel): Action[] {
  const route = routeTo(assayed, vessels, lines);
  const smallest_L = Math.min(...route.map(({ vessel }) => vessel.site.capacity_L));
  const inVessel = ({ operations, site }: ExposedVessel, step: Action): Action[] => {
    const bound = operations.find(({ operation }) => operation.name === step.operation);
    if (!bound) return [];
    const fields = Object.entries(bound.fields).map(([name, field]) => {
      const declared = bound.operation.sized?.includes(name) ? bound.operation.fields[name] : undefined;
      const wanted =
        declared?.type === 'number' ? scaledTo(smallest_L, Number(step[name] ?? declared.typical)) : step[name];
      return [name, allowedValue(field, wanted)];
    });
    const named = vessels.length > 1 && !bound.operation.scope ? { [VESSEL_FIELD]: site.name } : {};
    return [{ operation: step.operation, ...Object.fromEntries(fields), ...named }];
  };
  const process = route.flatMap(({ vessel, line }) => {
    const working = (line ? vessel.declared : vessel.placed).filter(({ kind }) => !kind.observes);
    const arrival = line ? [{ operation: 'move', line: line.name }] : [];
    const bound = (steps: readonly Action[]): Action[] => steps.flatMap((step) => inVessel(vessel, step));
    const steps = bound([...arrival, ...working.flatMap(({ kind }) => kind.outline)]);
    const timed = steps.some((step) => 'duration_s' in step);
    return timed ? steps : [...steps, ...bound(working.flatMap(({ kind }) => kind.untimedOutline ?? []))];
  });
  const measure = assayed.operations.find(({ fields }) => INSTRUMENT_FIELD in fields)?.operation.name ?? '';
  const final = { operation: measure, [INSTRUMENT_FIELD]: assayed.instruments.find(({ final }) => final)?.name ?? '' };
  return [...process, ...[{ operation: 'terminate' }, final].flatMap((step) => inVessel(assayed, step))];
}

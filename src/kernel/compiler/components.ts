import { isObject, type JsonPath, valueAt } from '../../contract/json.ts';
import type { Fault } from '../model/draft.ts';
import type { ComponentKind } from '../model/kind.ts';
import type { Fix } from './diagnostics.ts';
import type { Report } from './report.ts';
import { componentSchema } from './sections.ts';
import type { Graph } from './world.ts';

export interface Component {
  readonly kind: ComponentKind;
  readonly role: string;
  readonly parameters: unknown;
  readonly at: JsonPath;
}

export const SHAPE = { key: 'invalid_shape', value: 'invalid_shape' } as const;
const PARAMETERS = { key: 'unsupported_parameter', value: 'invalid_parameter' } as const;

export function nodesOf(report: Report, root: JsonPath): Graph['nodes'] {
  const entries = valueAt(report.document, [...root, 'components']);
  return (Array.isArray(entries) ? entries : []).flatMap((entry, index) =>
    isObject(entry) && typeof entry.kind === 'string' ? [{ kind: entry.kind, index }] : [],
  );
}

/** The components of the vessel at `root` that have a known kind, in the registry's order. */
export function readComponents(report: Report, kinds: readonly ComponentKind[], root: JsonPath): Component[] {
  const entries = valueAt(report.document, [...root, 'components']);
  const found = new Map<ComponentKind, Component>();
  for (const [index, entry] of (Array.isArray(entries) ? entries : []).entries()) {
    const at = [...root, 'components', index];
    const declared = report.salvage(componentSchema, entry, at, SHAPE);
    if (!declared) continue;
    const kind = kinds.find(({ name }) => name === declared.kind);
    if (!kind) {
      const known = kinds.map(({ name }) => name);
      report.unknownName('unknown_component', [...at, 'kind'], `There is no component "${declared.kind}".`, known);
    } else if (found.has(kind)) {
      const message = `A ${root.length > 0 ? 'vessel' : 'world'} has one ${kind.name} component: a second would own the same state. Remove it.`;
      report.error({ code: 'conflicting_state_owner', at, message, fix: { title: 'Remove it', edits: [{ at }] } });
    } else {
      const given = valueAt(declared, ['parameters']) ?? {};
      const parameters = report.salvage(kind.parameters, given, [...at, 'parameters'], PARAMETERS);
      found.set(kind, { kind, role: declared.role ?? kind.name, parameters, at });
    }
  }
  return kinds.flatMap((kind) => found.get(kind) ?? []);
}

/** `feed` would mend a missing dependency. `section` is where the laws at fault are written. */
export function reportFaults(
  report: Report,
  component: Component,
  faults: readonly Fault[] = [],
  feed?: readonly Fix[],
  section: JsonPath = ['laws', component.kind.name],
): void {
  for (const { code, message, parameter, law, warning, fixes } of faults) {
    const inComponent = parameter
      ? [...component.at, ...(component.kind.topLevel ? [] : ['parameters']), ...parameter]
      : component.at;
    const at = law ? [...section, ...law] : inComponent;
    report[warning ? 'warn' : 'error']({
      code,
      message,
      at,
      fix: fixes ?? (code === 'missing_dependency' ? feed : undefined),
    });
  }
}

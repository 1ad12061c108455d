import { type JsonPath, valueAt } from '../../contract/json.ts';
import type { Links } from '../model/context.ts';
import type { ComponentKind, InputPort } from '../model/kind.ts';
import { nearMiss, suggestion } from '../model/near-miss.ts';
import { type Component, SHAPE } from './components.ts';
import type { DiagnosticCode } from './diagnostics.ts';
import type { Report } from './report.ts';
import { wireSchema } from './sections.ts';
import type { Wire } from './world.ts';

/** A wire whose ends exist and fit. */
export interface Link {
  readonly source: Component;
  readonly target: Component;
  readonly port: InputPort;
}

export interface Wiring {
  readonly wires: readonly Wire[];
  readonly links: readonly Link[];
  readonly isDefault: boolean;
}

export function outputOf(kind: ComponentKind): string {
  return `${kind.name}.${kind.output}`;
}

export function inputOf(kind: ComponentKind, port: InputPort): string {
  return `${kind.name}.${port.name}`;
}

export function wireOf({ source, target, port }: Link): Wire {
  return { from: outputOf(source.kind), to: inputOf(target.kind, port) };
}

export function fits(kind: ComponentKind, port: InputPort): boolean {
  return kind.output !== null && port.accepts.includes(kind.output);
}

/** The kind that feeds a port when nothing else is said: the first in the registry that fits. */
export function usualSource(kinds: readonly ComponentKind[], port: InputPort): ComponentKind | undefined {
  return kinds.find((kind) => fits(kind, port));
}

export function defaultLinks(components: readonly Component[], kinds: readonly ComponentKind[]): Link[] {
  return components.flatMap((target) =>
    target.kind.inputs.flatMap((port) =>
      components
        .filter(
          ({ kind }) => kind !== target.kind && (port.many ? fits(kind, port) : kind === usualSource(kinds, port)),
        )
        .map((source) => ({ source, target, port })),
    ),
  );
}

/** Adds the wire's link, or reports why it cannot be one. */
function connect(report: Report, components: readonly Component[], links: Link[], wire: Wire, at: JsonPath): void {
  const remove = { title: 'Remove the wire', edits: [{ at }] };
  const refuse = (code: DiagnosticCode, message: string): void =>
    report.error({ code, at, message, wire, fix: remove });
  const unknownEnd = (end: keyof Wire, what: string, known: string[]): void => {
    const meant = nearMiss(wire[end], known);
    const present = components.some(({ kind }) => kind.name === wire[end].split('.')[0]);
    report.error({
      code: present ? 'interface_mismatch' : 'missing_dependency',
      at: [...at, end],
      message: `This ${at[0] === 'vessels' ? 'vessel' : 'world'} has no ${what} "${wire[end]}". ${suggestion(wire[end], known)}`,
      wire,
      fix: meant ? [{ title: `Change to "${meant}"`, edits: [{ at: [...at, end], value: meant }] }, remove] : remove,
    });
  };

  const sources = components.filter(({ kind }) => kind.output);
  const inputs = components.flatMap((target) => target.kind.inputs.map((port) => ({ target, port })));
  const source = sources.find(({ kind }) => outputOf(kind) === wire.from);
  const input = inputs.find(({ target, port }) => inputOf(target.kind, port) === wire.to);
  if (!source)
    unknownEnd(
      'from',
      'output',
      sources.map(({ kind }) => outputOf(kind)),
    );
  if (!input)
    unknownEnd(
      'to',
      'input',
      inputs.map(({ target, port }) => inputOf(target.kind, port)),
    );
  if (!source || !input) return;

  const rivals = links.filter(({ target, port }) => target === input.target && port === input.port);
  if (!fits(source.kind, input.port)) {
    const takes = input.port.accepts.join(' or ');
    refuse(
      'interface_mismatch',
      `${wire.to} takes ${takes}, but ${wire.from} gives ${source.kind.output}. Wire ports of the same type.`,
    );
  } else if (rivals.some((rival) => rival.source === source)) {
    refuse('interface_mismatch', `${wire.from} is already wired to ${wire.to}. Remove the repeat.`);
  } else if (rivals.length > 0 && !input.port.many) {
    refuse(
      'interface_mismatch',
      `${wire.to} takes one wire and is already fed by ${rivals[0].source.kind.name}. Remove one of the two.`,
    );
  } else {
    links.push({ source, ...input });
  }
}

export function readWiring(
  report: Report,
  components: readonly Component[],
  kinds: readonly ComponentKind[],
  root: JsonPath,
): Wiring {
  const entries = valueAt(report.document, [...root, 'connections']);
  if (!Array.isArray(entries)) {
    const links = defaultLinks(components, kinds);
    return { wires: links.map(wireOf), links, isDefault: true };
  }
  const wires: Wire[] = [];
  const links: Link[] = [];
  for (const [index, entry] of entries.entries()) {
    const at = [...root, 'connections', index];
    const wire = report.salvage(wireSchema, entry, at, SHAPE);
    wires.push(wire ?? { from: '', to: '' });
    if (wire) connect(report, components, links, wire, at);
  }
  return { wires, links, isDefault: false };
}

export function upstreamOf(links: readonly Link[], component: Component): Set<Component> {
  const found = new Set<Component>();
  const visit = (node: Component): void => {
    for (const { source, target } of links) {
      if (target !== node || found.has(source)) continue;
      found.add(source);
      visit(source);
    }
  };
  visit(component);
  return found;
}

export interface Placed extends Component {
  readonly links: Links;
}

/** The components with their links, upstream first and otherwise in the registry's order. */
export function place(components: readonly Component[], links: readonly Link[]): Placed[] {
  const names = (keep: (component: Component) => boolean): string[] =>
    components.filter(keep).map(({ kind }) => kind.name);
  const wired = (source: Component, target: Component, port?: InputPort): boolean =>
    links.some((link) => link.source === source && link.target === target && (!port || link.port === port));
  const kinds = components.map(({ kind }) => kind);
  const waiting = components.map((component) => {
    const upstream = upstreamOf(links, component);
    const inputs = component.kind.inputs.map((port) => [port.name, names((source) => wired(source, component, port))]);
    const feeds = names((target) => wired(component, target));
    return {
      ...component,
      links: { inputs: Object.fromEntries(inputs), feeds, upstream: names((other) => upstream.has(other)), kinds },
    };
  });
  const placed: Placed[] = [];
  while (waiting.length > 0) {
    const ready = waiting.findIndex(({ links }) => !waiting.some(({ kind }) => links.upstream.includes(kind.name)));
    placed.push(...waiting.splice(Math.max(ready, 0), 1));
  }
  return placed;
}

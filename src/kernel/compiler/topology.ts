// Dependencies, state ownership and the closure of the graph.
import { valueAt } from '../../contract/json.ts';
import type { ComponentKind, InputPort } from '../model/kind.ts';
import type { Component } from './components.ts';
import type { Edit, Fix } from './diagnostics.ts';
import type { Report } from './report.ts';
import { fits, inputOf, type Link, outputOf, upstreamOf, usualSource, type Wiring, wireOf } from './wiring.ts';
import type { Wire } from './world.ts';

export interface Topology {
  readonly report: Report;
  readonly kinds: readonly ComponentKind[];
  readonly components: readonly Component[];
  readonly wiring: Wiring;
}

function sameWire(a: Wire, b: Wire): boolean {
  return a.from === b.from && a.to === b.to;
}

/** Edits that add a wire, or put it in the place of another. Default wiring is written out first. */
function rewire({ wiring }: Topology, wire: Wire, replaced?: Wire): Edit[] {
  const found = wiring.wires.findIndex((entry) => replaced && sameWire(entry, replaced));
  const index = found < 0 ? wiring.wires.length : found;
  if (!wiring.isDefault) return [{ at: ['connections', index], value: { ...wire } }];
  const wires = [...wiring.wires.slice(0, index), wire, ...wiring.wires.slice(index + 1)];
  return [{ at: ['connections'], value: wires.map((entry) => ({ ...entry })) }];
}

function addComponent({ report }: Topology, kind: ComponentKind): Edit {
  const entries = valueAt(report.document, ['components']);
  return { at: ['components', Array.isArray(entries) ? entries.length : 0], value: { kind: kind.name } };
}

/** Wires the usual source to an input, and adds that source if the world lacks it. */
export function feedFix(topology: Topology, target: Component, port: InputPort): Fix | undefined {
  const source = usualSource(topology.kinds, port);
  if (!source || source === target.kind) return undefined;
  const wire = { from: outputOf(source), to: inputOf(target.kind, port) };
  if (topology.components.some(({ kind }) => kind === source)) {
    return { title: `Wire ${wire.from} to ${wire.to}`, edits: rewire(topology, wire) };
  }
  const wiring = topology.wiring.isDefault ? [] : rewire(topology, wire);
  return { title: `Add ${source.name} and wire it`, edits: [addComponent(topology, source), ...wiring] };
}

function checkInputs(topology: Topology): void {
  for (const target of topology.components) {
    for (const port of target.kind.inputs) {
      if (!port.required || topology.wiring.links.some((link) => link.target === target && link.port === port))
        continue;
      const source = usualSource(topology.kinds, port)?.name;
      topology.report.error({
        code: 'missing_dependency',
        at: target.at,
        message: `Nothing is wired to ${inputOf(target.kind, port)}. Feed it ${port.accepts.join(' or ')}, for instance from ${source}.`,
        fix: feedFix(topology, target, port),
      });
    }
  }
}

/** Feeds the second owner from the end of the first one's route, if that end fits. */
function seriesFix(topology: Topology, first: Link, second: Link): Fix | undefined {
  const route = topology.components.filter(
    (component) => component === first.target || upstreamOf(topology.wiring.links, component).has(first.target),
  );
  const end = route.find(({ kind }) => fits(kind, second.port));
  if (!end) return undefined;
  const wire = { from: outputOf(end.kind), to: wireOf(second).to };
  return {
    title: `Put ${second.target.kind.name} after ${end.kind.name}`,
    edits: rewire(topology, wire, wireOf(second)),
  };
}

function checkOwnership(topology: Topology): void {
  const { components, wiring, report } = topology;
  const claims = components.flatMap((component) =>
    wiring.links.filter(
      ({ target, source }) => target === component && target.kind.ownsPhases && source.kind.output === 'material',
    ),
  );
  for (const second of claims) {
    const first = claims.find(({ source }) => source === second.source);
    if (!first || first === second) continue;
    report.error({
      code: 'conflicting_state_owner',
      at: second.target.at,
      wire: wireOf(second),
      message: `${first.target.kind.name} and ${second.target.kind.name} would both own the phase transitions of what ${second.source.kind.name} delivers. Put them in series.`,
      fix: seriesFix(topology, first, second) ?? seriesFix(topology, second, first),
    });
  }
}

function checkCycles({ wiring, report }: Topology): void {
  for (const link of wiring.links) {
    if (!upstreamOf(wiring.links, link.source).has(link.target)) continue;
    const wire = wireOf(link);
    const at = ['connections', wiring.wires.findIndex((entry) => sameWire(entry, wire))];
    const message = `The wire from ${wire.from} to ${wire.to} lies on a cycle, so no stage on it could start. Remove one wire of the cycle.`;
    report.error({ code: 'lifecycle_hole', at, wire, message, fix: { title: 'Remove the wire', edits: [{ at }] } });
  }
}

function checkObserved(topology: Topology): void {
  const { components, wiring, report, kinds } = topology;
  const observer = components.find(({ kind }) => kind.instruments);
  if (!observer) {
    const kind = kinds.find((entry) => entry.instruments);
    const fix = kind && { title: `Add ${kind.name}`, edits: [addComponent(topology, kind)] };
    const message = `Nothing measures this world, so no experiment could close. Add the ${kind?.name} component.`;
    report.error({ code: 'missing_dependency', at: ['components'], message, fix });
    return;
  }
  const observed = upstreamOf(wiring.links, observer);
  for (const component of components) {
    if (component === observer || observed.has(component)) continue;
    const [target] = [observer, ...components].flatMap((other) => {
      const isFree = (port: InputPort): boolean =>
        port.many || !wiring.links.some((link) => link.target === other && link.port === port);
      const port = other.kind.inputs.find(
        (entry) => other !== component && fits(component.kind, entry) && isFree(entry),
      );
      return port ? [inputOf(other.kind, port)] : [];
    });
    const from = outputOf(component.kind);
    report.error({
      code: 'lifecycle_hole',
      at: component.at,
      message: `No path of wires leads from ${component.kind.name} to ${observer.kind.name}. Wire ${from} onward, or remove the component.`,
      fix: target ? { title: `Wire ${from} to ${target}`, edits: rewire(topology, { from, to: target }) } : undefined,
    });
  }
}

function warnOfSecondRoute(topology: Topology): void {
  const [first, ...others] = topology.components.filter(({ kind }) => kind.species);
  for (const other of others) {
    const port = other.kind.inputs.find((input) => fits(first.kind, input));
    if (!port || upstreamOf(topology.wiring.links, other).has(first)) continue;
    const message = `A world has one batch, so ${other.kind.name} works on that of ${first.kind.name} though no wire says so. Wire ${inputOf(other.kind, port)}.`;
    topology.report.warn({ code: 'missing_dependency', at: other.at, message, fix: feedFix(topology, other, port) });
  }
}

export function checkTopology(topology: Topology): void {
  checkInputs(topology);
  checkOwnership(topology);
  checkCycles(topology);
  checkObserved(topology);
  warnOfSecondRoute(topology);
}

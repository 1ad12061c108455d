// Dependencies, state ownership and the closure of the graph.
import type { Diagnostic } from './diagnostics.ts';
import { fits, inputOf, outputOf, type Placed, upstreamOf, usualSource, wireOf } from './wiring.ts';
import { addition, feedFixes, indexOfWire, isFed, onwardFixes, seriesFixes, type Topology } from './wiring-fixes.ts';

function checkInputs(topology: Topology): void {
  for (const target of topology.components) {
    for (const port of target.kind.inputs) {
      // In a plant, material comes along lines, and a stage works on what is in its vessel.
      if (topology.root.length > 0 && port.accepts.includes('material')) continue;
      if (!port.required || isFed(topology.wiring, target, port)) continue;
      const source = usualSource(topology.kinds, port)?.name;
      topology.report.error({
        code: 'missing_dependency',
        at: target.at,
        about: port.name,
        message: `Nothing is wired to ${inputOf(target.kind, port)}. Feed it ${port.accepts.join(' or ')}, for instance from ${source}.`,
        fix: feedFixes(topology, target, port),
      });
    }
  }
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
      fix: [...seriesFixes(topology, first, second), ...seriesFixes(topology, second, first)],
    });
  }
}

function checkCycles({ wiring, report, root }: Topology): void {
  for (const link of wiring.links) {
    if (!upstreamOf(wiring.links, link.source).has(link.target)) continue;
    const wire = wireOf(link);
    const at = [...root, 'connections', indexOfWire(wiring, wire)];
    const message = `The wire from ${wire.from} to ${wire.to} lies on a cycle, so no stage on it could start. Remove one wire of the cycle.`;
    report.error({ code: 'lifecycle_hole', at, wire, message, fix: { title: 'Remove the wire', edits: [{ at }] } });
  }
}

/** Of the vessel that the final assay takes. */
function checkObserved(topology: Topology): void {
  const { components, wiring, report, kinds, root } = topology;
  const observer = components.find(({ kind }) => kind.observes);
  if (!observer) {
    const kind = kinds.find((entry) => entry.observes);
    const fix = kind && { title: `Add ${kind.name}`, edits: addition(topology, kind) };
    const message = `Nothing measures ${root.at(-1) ?? 'this world'}, so no experiment could close. Add the ${kind?.name} component.`;
    report.error({ code: 'missing_dependency', at: [...root, 'components'], message, fix });
    return;
  }
  if (!topology.edition.needsWires) return;
  const observed = upstreamOf(wiring.links, observer);
  for (const component of components) {
    if (component === observer || observed.has(component)) continue;
    const from = outputOf(component.kind);
    report.error({
      code: 'lifecycle_hole',
      at: component.at,
      message: `No path of wires leads from ${component.kind.name} to ${observer.kind.name}. Wire ${from} onward, or remove the component.`,
      fix: onwardFixes(topology, component, observer),
    });
  }
}

function warnOfSecondRoute(topology: Topology): void {
  const [first, ...others] = topology.components.filter(({ kind }) => kind.species);
  for (const other of others) {
    const port = other.kind.inputs.find((input) => fits(first.kind, input));
    if (!port || upstreamOf(topology.wiring.links, other).has(first)) continue;
    const message = `A world has one batch, so ${other.kind.name} works on that of ${first.kind.name} though no wire says so. Wire ${inputOf(other.kind, port)}.`;
    topology.report.warn({
      code: 'missing_dependency',
      at: other.at,
      about: port.name,
      message,
      fix: feedFixes(topology, other, port),
    });
  }
}

export function checkTopology(topology: Topology, assayed: boolean): void {
  checkInputs(topology);
  checkOwnership(topology);
  checkCycles(topology);
  if (assayed) checkObserved(topology);
  warnOfSecondRoute(topology);
}

/** An input that is left free though its source is at hand, on a component that lacks nothing else. */
export function warnOfFreeInputs(topology: Topology, target: Placed): void {
  const { components, report, kinds } = topology;
  const { kind, links, at } = target;
  const lacks = ({ code, component, vessel }: Diagnostic): boolean =>
    code === 'missing_dependency' && component === kind.name && vessel === topology.root.at(-1);
  if (report.errors.some(lacks)) return;
  for (const port of kind.inputs) {
    const source = components.find((component) => component.kind === usualSource(kinds, port));
    if (!port.ifFree || !source || links.inputs[port.name].length > 0) continue;
    if (port.ifFree.unlessFeeding?.some((name) => links.feeds.includes(name))) continue;
    const message = `Nothing is wired to ${inputOf(kind, port)}, so ${port.ifFree.surprise}. Wire ${outputOf(source.kind)} to it.`;
    report.warn({ code: 'missing_dependency', at, about: port.name, message, fix: feedFixes(topology, target, port) });
  }
}

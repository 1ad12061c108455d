// Laws that the evaluator changes during a run.
import { fail, ok, type Result } from '../contract/result.ts';
import type { Intervention } from '../formats/record.ts';
import { compileWorld } from '../kernel/compiler/compile.ts';
import { declaredLaws, listLaws, withLaw } from '../kernel/compiler/laws.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import { lawValue } from './fork/change.ts';

/** A substance that a change of law would bring in. World 1 has only the species that it lists. */
function strangerIn({ species, laws }: CompiledWorld, before: CompiledWorld): string | undefined {
  if (!laws.substances) return undefined;
  return species.find(({ id }) => !before.species.some((known) => known.id === id))?.id;
}

/** A world that some changes lead to, and where each further one that was tried leads from it. */
interface Reached {
  readonly world: CompiledWorld;
  readonly next: Map<Intervention, Reached>;
}

/** The worlds of one run. Each experiment's changes are mostly those of the last, and are not compiled again. */
export class ChangingWorld {
  private readonly start: Reached;
  private readonly byLaws = new Map<string, Reached>();

  constructor(
    world: CompiledWorld,
    private readonly interventions: readonly Intervention[],
    private readonly changeable = declaredLaws,
  ) {
    this.start = { world, next: new Map() };
  }

  /** The world under the changes that are due by this experiment, made in the order in which they were given. */
  at(experiment: number): Result<CompiledWorld> {
    let reached = this.start;
    for (const change of this.interventions) {
      if (change.experiment > experiment) continue;
      const known = reached.next.get(change);
      const next = known ? ok(known) : this.make(reached, change);
      if (!next.ok) return next;
      reached = next.value;
    }
    return ok(reached.world);
  }

  /** The world after all the changes, or why they cannot be made at one of the experiments that they name. */
  atEnd(): Result<CompiledWorld> {
    for (const experiment of new Set(this.interventions.map((change) => change.experiment))) {
      const changed = this.at(experiment);
      if (!changed.ok) return changed;
    }
    return this.at(Number.POSITIVE_INFINITY);
  }

  changesAt(experiment: number): boolean {
    return this.interventions.some((change) => change.experiment === experiment);
  }

  /** The changes with the values that their laws then have, however those were written. */
  asRead(): Intervention[] {
    return this.interventions.map((change) => {
      const world = this.at(change.experiment);
      return world.ok ? { ...change, value: lawValue(world.value, change.path) } : change;
    });
  }

  private make({ world, next }: Reached, change: Intervention): Result<Reached> {
    const { path, value } = change;
    if (!this.changeable(world).some((law) => law.path === path)) return fail(`This world has no law ${path}.`);
    const document = withLaw(world, path, value);
    const laws = JSON.stringify(document.laws);
    let reached = this.byLaws.get(laws);
    if (!reached) {
      const compilation = compileWorld(document, world.kinds);
      if (!compilation.accepted) return fail(`${path}: ${compilation.diagnostics[0].message}`);
      const stranger = strangerIn(compilation.world, world);
      if (stranger)
        return fail(`${path}: a run keeps its substances. Declare ${stranger} under laws.substances first.`);
      reached = { world: compilation.world, next: new Map() };
      this.byLaws.set(laws, reached);
    }
    next.set(change, reached);
    return ok(reached);
  }
}

/** `atEnd` for changes that someone asks for. Unlike those of a recorded run, each must be of a law that can act. */
export function intervened(world: CompiledWorld, interventions: readonly Intervention[]): Result<CompiledWorld> {
  return new ChangingWorld(world, interventions, listLaws).atEnd();
}

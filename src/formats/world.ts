import { fail, ok, type Result } from '../contract/result.ts';
import { compileWorld } from '../kernel/compiler/compile.ts';
import type { Diagnostic } from '../kernel/compiler/diagnostics.ts';
import type { CompiledWorld, Graph } from '../kernel/compiler/world.ts';
import { currentDocument, refusalOf } from './file-kind.ts';
import { foreignRefusal, isReactionList } from './foreign-kind.ts';
import { parseSource, type SourceRange } from './source.ts';

export interface LocatedDiagnostic extends Diagnostic {
  readonly range: SourceRange;
}

/** A compilation of text. */
export type WorldCheck = {
  readonly graph: Graph;
  readonly warnings: readonly LocatedDiagnostic[];
  /** Why the text is no world at all: its syntax, its kind of file, its version or a limit. Null if it is one. */
  readonly unusable: string | null;
} & (
  | { readonly accepted: true; readonly world: CompiledWorld; readonly diagnostics: readonly [] }
  | { readonly accepted: false; readonly diagnostics: readonly LocatedDiagnostic[] }
);

function unusable(code: Diagnostic['code'], message: string, range: SourceRange): WorldCheck {
  return {
    accepted: false,
    unusable: message,
    diagnostics: [{ code, path: '', message, at: [], range }],
    warnings: [],
    graph: { nodes: [], wires: [], defaultWiring: true },
  };
}

/** Compiles a world's JSON or YAML, and gives every diagnostic its place in the text. */
export function checkWorld(text: string): WorldCheck {
  const source = parseSource(text);
  if (!source.ok) {
    const refusal = refusalOf(text, 'world');
    return unusable(refusal ? 'unsupported_version' : 'syntax_error', refusal ?? source.reason, source.range);
  }
  const notObject = 'This is not a world, which has the keys "schema_version", "components" and "task".';
  const isDocument = typeof source.value === 'object' && source.value && !foreignRefusal(text) && !isReactionList(text);
  const current = isDocument ? currentDocument(source.value, 'world') : fail(notObject);
  if (!current.ok) {
    return unusable(
      'unsupported_version',
      refusalOf(text, 'world') ?? current.reason,
      source.rangeOf(['schema_version']),
    );
  }
  // A spread would read `fix`, and so try every fix for a caller that shows none.
  const locate = (diagnostic: Diagnostic): LocatedDiagnostic =>
    Object.defineProperties(
      { range: source.rangeOf(diagnostic.at, diagnostic.onKey) } as LocatedDiagnostic,
      Object.getOwnPropertyDescriptors(diagnostic),
    );
  const compilation = compileWorld(current.value);
  const located = { warnings: compilation.warnings.map(locate), unusable: null };
  return compilation.accepted
    ? { ...compilation, ...located }
    : { ...compilation, ...located, diagnostics: compilation.diagnostics.map(locate) };
}

/** The reason of a rejected world has a line for each fault. */
export function readWorld(text: string): Result<CompiledWorld> {
  const check = checkWorld(text);
  if (check.accepted) return ok(check.world);
  const lines = check.diagnostics.map(
    ({ code, path, message, range }) => `Line ${range.line}, column ${range.column}: ${path}: ${message} (${code})`,
  );
  return fail(check.unusable ?? lines.join('\n'));
}

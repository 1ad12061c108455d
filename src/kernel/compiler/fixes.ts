// A fix mends its problem and adds none: each is tried on the document before it is offered.
import { type Json, withValueAt } from '../../contract/json.ts';
import { LIMITS } from '../../contract/limits.ts';
import { type Diagnostic, type Fix, isNotice } from './diagnostics.ts';
import type { Report } from './report.ts';

const MOST_FURTHER_STEPS = 12;
/** Bounds the rechecks for one document, by their number and by the characters that they compile. */
const RECHECKS = { most: 400, least: 4, characters: 4e6 };

/** Checks a report's document with a fix made. `undefined`, and at no cost, once the rechecks are used up. */
type Recheck = (report: Report, fix: Fix) => Report | undefined;

function problemsIn({ errors, warnings }: Report): Diagnostic[] {
  return [...errors, ...warnings.filter((warning) => !isNotice(warning))];
}

/** What stays the same while other edits move a problem in its list, or change its wording. */
function identityOf({ subjects }: Report, problem: Diagnostic): string {
  const { code, at, onKey, component, wire } = problem;
  return JSON.stringify([
    code,
    at.filter((key) => typeof key === 'string'),
    onKey,
    component,
    wire,
    subjects.get(problem),
  ]);
}

/** The problems of `after` that are new, counting `mended` as new if it is still there. */
function unwanted(before: Report, mended: Diagnostic, after: Report): Diagnostic[] {
  const allowed = new Map<string, number>();
  const count = (report: Report, problem: Diagnostic, by: number): number => {
    const identity = identityOf(report, problem);
    const left = (allowed.get(identity) ?? 0) + by;
    allowed.set(identity, left);
    return left;
  };
  for (const problem of problemsIn(before)) if (problem !== mended) count(before, problem, 1);
  return problemsIn(after).filter((problem) => count(after, problem, -1) < 0);
}

function edited(document: Json, { edits }: Fix): Json {
  return edits.reduce((now, { at, value }) => withValueAt(now, at, value) ?? null, document);
}

/** `fix`, followed by the fixes of the problems that it would bring. `undefined` if that does not end cleanly. */
function completed(report: Report, problem: Diagnostic, fix: Fix, recheck: Recheck, further: number): Fix | undefined {
  const steps = [fix];
  for (let now = recheck(report, fix); now; ) {
    const left = unwanted(report, problem, now);
    if (left.length === 0) {
      const also = steps.slice(1).map(({ title }) => title);
      return { title: fix.title, edits: steps.flatMap(({ edits }) => edits), ...(also.length > 0 && { also }) };
    }
    const { offers } = now;
    const [next] = left.flatMap((brought) => offers.get(brought) ?? []);
    if (!next || steps.length > further) break;
    steps.push(next);
    now = recheck(now, next);
  }
  return undefined;
}

function fixFor(report: Report, problem: Diagnostic, recheck: Recheck): Fix | undefined {
  const fixes = report.offers.get(problem) ?? [];
  for (const further of fixes.length > 1 ? [0, MOST_FURTHER_STEPS] : [MOST_FURTHER_STEPS]) {
    for (const fix of fixes) {
      const whole = completed(report, problem, fix, recheck, further);
      if (whole) return whole;
    }
  }
  return undefined;
}

/** Past the limit, the next problem stands for all the rest. */
function listed(problems: readonly Diagnostic[]): readonly Diagnostic[] {
  const more = problems.length - LIMITS.diagnostics;
  if (more <= 1) return problems;
  const message = `From here on, ${more.toLocaleString('en')} more problems are not listed. Mend those above first.`;
  return [...problems.slice(0, LIMITS.diagnostics), { ...problems[LIMITS.diagnostics], message }];
}

/** The report's problems with their fixes, which are worked out only when one is asked for. */
export function withFixes(
  report: Report,
  check: (document: Json) => Report,
): Record<'errors' | 'warnings', Diagnostic[]> {
  let fixes: Map<Diagnostic, Fix | undefined> | undefined;
  const tryAll = (): Map<Diagnostic, Fix | undefined> => {
    const affordable = RECHECKS.characters / JSON.stringify(report.document).length;
    let left = Math.min(RECHECKS.most, Math.max(RECHECKS.least, affordable));
    const recheck: Recheck = ({ document }, fix) => (left-- > 0 ? check(edited(document, fix)) : undefined);
    return new Map(problemsIn(report).map((problem) => [problem, fixFor(report, problem, recheck)]));
  };
  const offering = (problem: Diagnostic): Diagnostic =>
    report.offers.has(problem)
      ? {
          ...problem,
          get fix(): Fix | undefined {
            fixes ??= tryAll();
            return fixes.get(problem);
          },
        }
      : problem;
  return { errors: listed(report.errors).map(offering), warnings: listed(report.warnings).map(offering) };
}

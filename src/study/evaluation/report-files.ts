import type { EvaluationReport } from './report.ts';
import { reportPage } from './report-page.ts';
import { comparisonsCsv, runsCsv, summaryCsv } from './report-tables.ts';

/** The text of each of a report's files, by its name. */
export function reportFiles(report: EvaluationReport): Record<string, string> {
  return {
    'report.html': reportPage(report),
    'report.json': `${JSON.stringify(report)}\n`,
    'summary.csv': summaryCsv(report),
    'comparisons.csv': comparisonsCsv(report),
    'runs.csv': runsCsv(report),
  };
}

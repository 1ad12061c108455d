// Verifies a folder, and writes its report.
import { join } from 'node:path';
import { REPORT_FOLDER } from '../../study/evaluation/layout.ts';
import { type EvaluationReport, reportOf } from '../../study/evaluation/report.ts';
import { reportFiles } from '../../study/evaluation/report-files.ts';
import { Exit } from '../io.ts';
import { takeName } from '../output/names.ts';
import { firstLineAt, statOf } from '../output/target.ts';
import { planIn, writeDraft } from './folder.ts';
import { judgeFolder } from './judging.ts';

export interface Written {
  readonly report: EvaluationReport;
  readonly files: readonly string[];
}

/** A report's file starts as the earlier one did, for at least so many characters. */
const SIGNATURE = 44;

/** An earlier report is replaced. Any other file of the same name is moved aside. */
export async function writeReport(
  folder: string,
  threads: number,
  out = join(folder, REPORT_FOLDER),
): Promise<Written> {
  const plan = planIn(folder);
  if (statOf(out)?.isDirectory() === false) throw new Exit(`${out}: This is a file. Name a folder.`);
  const report = reportOf(plan, await judgeFolder(folder, plan, threads));
  const files = Object.entries(reportFiles(report)).map(([name, text]) => {
    const file = join(out, name);
    if (statOf(file)?.isFile() === false) throw new Exit(`${file}: This is not a file, and is in the report's way.`);
    const isEarlier = (path: string): boolean => firstLineAt(path)?.slice(0, SIGNATURE) === text.slice(0, SIGNATURE);
    writeDraft(file, [text], (draft) => takeName(draft, file, isEarlier));
    return file;
  });
  return { report, files };
}

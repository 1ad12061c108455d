// The three ways to make a pairing: a replay, two runs side by side, and a trajectory of the Python package.

import { type Difference, differences } from '../contract/differences.ts';
import type { JsonObject } from '../contract/json.ts';
import type { PeerTrajectory } from '../formats/peer-trajectory.ts';
import { recordAt, type Trajectory } from '../formats/trajectory.ts';
import { arePlain, conditionsIn, conditionsInWords } from '../study/conditions.ts';
import { conditionsInFile } from '../study/conditions-in-file.ts';
import { dealerOf, type LessonAtHand, markHandIn } from '../study/lesson/hand-in.ts';
import { compareStep, type ReplayOptions, replaying } from '../study/replay.ts';
import { accountOf, remarksOn } from '../study/replay-account.ts';
import { pairDifferences, setupDifferences } from '../study/replay-pair.ts';
import { agreementInWords, asRecord, type Imported, statusDifferences } from '../study/replay-peer.ts';
import { LineStore } from './replay-lines.ts';
import { addMark, emptyMarks, type Finding, factsOf, type Pairing } from './replay-pairing.ts';
import type { Pausable } from './slices.ts';

function sideOf(trajectory: Trajectory): Pairing['left'] {
  return (step) => (step >= 1 && step <= trajectory.lines.length ? recordAt(trajectory, step) : undefined);
}

export function* compareWithReplay(
  trajectory: Trajectory,
  options: ReplayOptions,
  lessons: readonly LessonAtHand[],
): Pausable<Pairing> {
  const { header, lines } = trajectory;
  const marks = emptyMarks();
  // Elsewhere the replayed record is the recorded one, so it is not kept.
  const differing = new LineStore();
  const steps = replaying(trajectory, { ...options, retain: false });
  let next = steps.next();
  for (; !next.done; next = steps.next()) {
    const { step, recorded, replayed, differs } = next.value;
    addMark(marks, recorded);
    if (differs) differing.add(step, replayed ? JSON.stringify(replayed) : '');
    yield step;
  }
  const { run, mismatches, inClosing, differingSteps, causes, unreconciled, tally, exact } = next.value;
  const left = sideOf(trajectory);
  for (let step = marks.status.length + 1; step <= lines.length; step++) addMark(marks, left(step));
  const right = (step: number): JsonObject | undefined => {
    if (run && !differing.has(step)) return left(step);
    const line = differing.get(step);
    return line ? JSON.parse(line) : undefined;
  };
  const inHeader = mismatches.filter(({ step }) => step === 0);
  const account = accountOf(trajectory, next.value, options.against?.world);
  const { world, conditions, episode, member } = account;
  const told = arePlain(conditions) || causes.some(({ kind }) => kind === 'other_conditions');
  const dealer = options.against || differingSteps[0] === 0 ? undefined : dealerOf(header, lessons);
  // A world that a lesson dealt is no cause for a remark.
  const remarks = remarksOn(dealer ? { ...account, world: null } : account, exact);
  const marking = markHandIn(trajectory, () => lessons);
  const alike = world?.with === 'against' && world.laws.length + world.task.length === 0;
  return {
    report: {
      mode: options.against ? 'design' : 'replay',
      marks,
      differing: differingSteps,
      findings: causes,
      notes: [
        ...(alike ? ['The world in Design has the same laws and contract as the recorded one.'] : []),
        ...(dealer ? [`This is one of the two worlds that the lesson “${dealer.title}” deals.`] : []),
      ],
      remarks: [...(told ? [] : [{ text: conditionsInWords(conditions), items: [] }]), ...remarks],
      unreconciled: run && unreconciled,
      facts: factsOf({ header, steps: lines.length, conditions }, { episode, member, tally, marking }),
    },
    file: trajectory,
    left,
    right,
    differencesAt(line): readonly Difference[] {
      const recorded = left(line);
      if (!recorded) return line === 0 ? inHeader : inClosing;
      return differing.has(line) ? compareStep(recorded, right(line), run?.world.edition.prose) : [];
    },
  };
}

export function* compareRuns(a: Trajectory, b: Trajectory): Pausable<Pairing> {
  const [left, right] = [sideOf(a), sideOf(b)];
  const [shorter, longer] = [a.lines.length, b.lines.length].sort((x, y) => x - y);
  const setupOf = ({ header: { hash, identities, ...setup } }: Trajectory): object => setup;
  const inHeader = differences(setupOf(a), setupOf(b));
  const marks = emptyMarks();
  const differing = inHeader.length > 0 ? [0] : [];
  const findings = setupDifferences(a, b).map(
    (message): Finding => ({ kind: 'other_setup', step: 0, diverges: false, message }),
  );
  const first = (kind: Finding['kind'], step: number, message: string): void => {
    if (!findings.some((finding) => finding.kind === kind)) findings.push({ kind, step, diverges: false, message });
  };
  for (let step = 1; step <= longer; step++) {
    const records = [left(step), right(step)] as const;
    const paths = pairDifferences(...records).map(({ path }) => path);
    const results = paths.filter((path) => !/^(action|validations|rationale)\b/.test(path));
    addMark(marks, records[0] ?? records[1]);
    if (paths.length > 0) differing.push(step);
    if (step > shorter)
      first(
        'other_length',
        step,
        `${records[0] ? 'B' : 'A'} ends after step ${shorter}, and the other goes on to step ${longer}.`,
      );
    else if (paths.some((path) => /^action\b/.test(path)))
      first('other_action', step, `Their actions first differ at step ${step}.`);
    if (results.length > 0) first('other_result', step, `Their results first differ at step ${step}.`);
    yield step;
  }
  const [ofA, ofB] = [a, b].map((file) =>
    factsOf({ header: file.header, steps: file.lines.length, conditions: conditionsInFile(file) }),
  );
  const factsOfB = new Map(ofB);
  const facts = ofA.map(([name, value]): [string, string] => {
    const other = factsOfB.get(name) ?? 'none';
    return [name, other === value ? value : `A: ${value}, B: ${other}`];
  });
  const notes = ['The files are compared as they are. Replay each to verify it.'];
  return {
    report: { mode: 'runs', marks, differing, findings, notes, remarks: [], unreconciled: null, facts },
    file: a,
    left,
    right,
    differencesAt: (line) => (line === 0 ? inHeader : line > longer ? [] : pairDifferences(left(line), right(line))),
  };
}

export function compareWithPeer(peer: PeerTrajectory, imported: Imported): Pairing {
  const { records, header } = imported.run;
  const left: Pairing['left'] = (step) => peer.steps[step - 1] && asRecord(peer.steps[step - 1]);
  const marks = emptyMarks();
  for (let step = 1; step <= peer.steps.length; step++) addMark(marks, records[step - 1] ?? left(step));
  const differing = [...new Set(imported.differences.map(({ step }) => step))];
  const message = agreementInWords(peer, imported);
  return {
    report: {
      mode: 'peer',
      marks,
      differing,
      findings: differing.slice(0, 1).map((step) => ({ kind: 'other_status', step, diverges: false, message })),
      notes: [
        'The package has its own chemistry and noise, so its readings differ from ours. They are shown, not judged.',
        ...peer.notes,
      ],
      remarks: [],
      unreconciled: null,
      facts: factsOf({ header, steps: peer.steps.length, conditions: conditionsIn(header, records.at(-1)) }).filter(
        ([name]) => name !== 'Model version',
      ),
    },
    left,
    right: (step) => records[step - 1] as unknown as JsonObject | undefined,
    differencesAt: (line) =>
      (peer.steps[line - 1] ? statusDifferences(line, peer.steps[line - 1], records[line - 1]) : []).map(
        ({ field, peer, ours }) => ({
          path: field,
          recorded: peer,
          replayed: ours,
          ...(line > records.length && { absent: 'replayed' as const }),
        }),
      ),
  };
}

// Works out what a run should have been charged from its actions and the task card, and holds the ledger to that.
import { valueAt } from '../../contract/json.ts';
import type { Ledger } from '../../contract/reply.ts';
import type { TaskCard } from '../../contract/task.ts';
import type { StepRecord } from '../../formats/record.ts';
import { sum } from '../../kernel/numerics/math.ts';
import { reconcile } from '../reconcile.ts';
import type { Run } from '../run.ts';
import { type Fault, near, unless } from './verdict.ts';

const CHECK = 'resources';

/** The stock that an operation draws on, and the field that says how much. */
const DRAWS: Readonly<Record<string, readonly [stock: string, field: string]>> = {
  add_solvent: ['solvent_L', 'volume_L'],
  add_reagent: ['reagent_mol', 'amount_mol'],
  add_catalyst: ['catalyst_mol', 'catalyst_amount_mol'],
  pour: ['poured_L', 'volume_L'],
  weigh: ['weighed_g', 'mass_g'],
  add_phase: ['phase_liquid_L', 'volume_L'],
  add_extractant: ['extractant_L', 'volume_L'],
  wash: ['wash_solvent_L', 'wash_volume_L'],
  seed_crystals: ['seed_g', 'seed_mass_g'],
};

type Entries = Record<string, number>;

function entriesOf({ instrument_uses, stocks, ...totals }: Ledger): Entries {
  return { ...totals, ...instrument_uses, ...stocks };
}

/** The entries of the ledger that follow from the contract alone, and what this step must add to each. */
function owed(card: TaskCard, { action, environment_outcome: outcome }: StepRecord, ledger: Entries): Entries {
  const status = outcome.transaction_status;
  if (status !== 'committed') {
    const nothing = Object.fromEntries(Object.keys(ledger).map((entry) => [entry, 0]));
    return { ...nothing, attempts: 1, ...card.failures[status === 'rolled_back' ? status : 'rejected'] };
  }
  const instrument = card.instruments.find(({ name }) => name === outcome.instrument);
  if (instrument) {
    const { name, final, cost, sample_volume_L } = instrument;
    return { attempts: 1, cost, sample_L: sample_volume_L, [final ? 'final_assays' : name]: 1 };
  }
  const draw = DRAWS[outcome.operation ?? ''];
  const due: Entries = { attempts: 1, final_assays: 0 };
  for (const [entry, field] of [['time_s', 'duration_s'], ['sample_L', 'sample_volume_L'], ...(draw ? [draw] : [])]) {
    const amount = valueAt(action, [field]);
    if (typeof amount === 'number') due[entry] = amount;
  }
  return due;
}

function overdrawn({ task, resources }: TaskCard, ledger: Ledger): Fault[] {
  const caps: [string, number, number | undefined][] = [
    ['actions', ledger.attempts, task.budget],
    ['L of sample', ledger.sample_L, resources.sample_volume_L],
    ['s of process time', ledger.time_s, resources.time_s],
    ['measurements', sum(Object.values(ledger.instrument_uses)), resources.instrument_uses],
    ['final assays', ledger.final_assays, resources.final_assays],
    ...Object.entries(ledger.stocks).map(([stock, used]): [string, number, number | undefined] => [
      `of ${stock}`,
      used,
      resources.card?.stock_limits[stock],
    ]),
  ];
  return caps.flatMap(([what, used, cap = used]) =>
    unless(used <= cap || near(used, cap, 0), CHECK, `The run used ${used} ${what}, and may use ${cap}.`),
  );
}

export function bookFaults({ world: { card }, records, start }: Run): Fault[] {
  let ledger = start.state.ledger;
  const faults = records.flatMap((record) => {
    const before = entriesOf(ledger);
    ledger = record.environment_outcome.ledger;
    const after = entriesOf(ledger);
    return Object.entries(owed(card, record, after)).flatMap(([entry, due]) => {
      const charged = (after[entry] ?? 0) - (before[entry] ?? 0);
      const message = `The ledger's ${entry} rose by ${charged}, and ${due} was due.`;
      return unless(near(charged, due, 1e-11), CHECK, message, record.step);
    });
  });
  const receipts = records.flatMap((record, i) =>
    reconcile(records[i - 1], record).map((message) => ({ check: CHECK, message, step: record.step })),
  );
  return [...faults, ...receipts, ...overdrawn(card, ledger)];
}

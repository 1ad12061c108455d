import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Expectation, Offer, Shown } from '../../worker/forks.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Button, IconButton, NumberField, Select } from '../ui/index.ts';
import { ProbeSelect } from './ProbeSelect.tsx';
import { setUp, useFork } from './store.ts';

const DIRECTIONS = [
  { value: 'increase', label: 'increases' },
  { value: 'decrease', label: 'decreases' },
] as const;

const USUAL = { direction: 'increase', min_relative: 0.05, scale_floor: 1e-6 } as const;

interface ExpectationsProps {
  readonly offer: Offer;
  readonly shown: Shown;
  readonly onClose: () => void;
}

export function ExpectationsDialog({ offer, shown, onClose }: ExpectationsProps): ReactNode {
  const checks = useFork((fork) => fork.checks);
  const edit = (index: number, fields: Partial<Expectation>): void =>
    setUp({ checks: checks.with(index, { ...checks[index], ...fields }) });
  const add = (channel: Expectation['channel'], quantity: string, min_absolute: number): void =>
    setUp({ checks: [...checks, { channel, quantity, min_absolute, ...USUAL }] });
  return (
    <Dialog
      open
      onClose={onClose}
      title="Expectations"
      description="With p in the parent and c in the child at the end of the run, c − p must have the stated direction, and both Δ = |c − p| and r = Δ / max(|p|, |c|, floor) must reach their thresholds."
      footer={
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      }
    >
      <div className="stack">
        {checks.map((check, index) => (
          <fieldset key={index} className="fork-expectation" aria-label={`Expectation ${index + 1}`}>
            <ProbeSelect
              offer={offer}
              label={check.step ? `Quantity at step ${check.step}` : 'Quantity'}
              probe={check}
              onChange={(probe) => edit(index, probe)}
            />
            <Select
              label="Direction"
              options={DIRECTIONS}
              value={check.direction}
              onChange={(direction) => edit(index, { direction })}
            />
            <NumberField
              label="Least Δ"
              min={0}
              value={check.min_absolute}
              onChange={(min_absolute) => edit(index, { min_absolute })}
            />
            <NumberField
              label="Least r"
              min={0}
              value={check.min_relative}
              onChange={(min_relative) => edit(index, { min_relative })}
            />
            <NumberField
              label="Floor"
              min={1e-30}
              value={check.scale_floor}
              onChange={(scale_floor) => edit(index, { scale_floor })}
            />
            <IconButton
              icon={Trash2}
              label="Remove this expectation"
              onClick={() => setUp({ checks: checks.toSpliced(index, 1) })}
            />
          </fieldset>
        ))}
        <div className="row wrap">
          <Button icon={Plus} onClick={() => add('physical_state', shown.quantity ?? offer.quantities[0].name, 1e-4)}>
            Expect a hidden change
          </Button>
          <Button icon={Plus} onClick={() => add('public_observation', shown.channel ?? 'score', 0.02)}>
            Expect an observed change
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

import type { ReactNode } from 'react';
import type { Lab, Probe } from '../../worker/forks.ts';
import { Select } from '../ui/index.ts';
import { probeLabel } from './sweep-plan.ts';

interface ProbeSelectProps {
  readonly lab: Lab;
  readonly label: string;
  readonly inline?: boolean;
  readonly probe: Probe;
  readonly onChange: (probe: Probe) => void;
}

/** Chooses among the world's channels and its hidden quantities. */
export function ProbeSelect({ lab, probe, onChange, ...field }: ProbeSelectProps): ReactNode {
  const probes: Probe[] = [
    ...lab.channels.map((quantity) => ({ channel: 'public_observation' as const, quantity })),
    ...lab.quantities.map(({ name }) => ({ channel: 'physical_state' as const, quantity: name })),
    { channel: probe.channel, quantity: probe.quantity },
  ];
  const byLabel = new Map(probes.map((one) => [probeLabel(one), one]));
  return (
    <Select
      {...field}
      value={probeLabel(probe)}
      options={[...byLabel.keys()].map((label) => ({ value: label, label }))}
      onChange={(label) => onChange(byLabel.get(label) ?? probe)}
    />
  );
}

import type { ReactNode } from 'react';
import type { Offer, Probe } from '../../worker/forks.ts';
import { Select } from '../ui/index.ts';
import { probeLabel } from './sweep-plan.ts';

interface ProbeSelectProps {
  readonly offer: Offer;
  readonly label: string;
  readonly inline?: boolean;
  readonly probe: Probe;
  readonly onChange: (probe: Probe) => void;
}

/** Chooses among the world's channels and its hidden quantities. */
export function ProbeSelect({ offer, probe, onChange, ...field }: ProbeSelectProps): ReactNode {
  const probes: Probe[] = [
    ...offer.channels.map((quantity) => ({ channel: 'public_observation' as const, quantity })),
    ...offer.quantities.map(({ name }) => ({ channel: 'physical_state' as const, quantity: name })),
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

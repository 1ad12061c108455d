// The Python package's fork examples. Fields that only describe the example are passed over.
import * as z from 'zod';
import type { Result } from '../contract/result.ts';
import { readDocument, typedNumber } from './fork-document.ts';

const OTHER_FAMILIES =
  'Only "constitutive_law_family" means the same here. For another rate law or network, fork a rate_law or a reaction of the parent.';

const peerForkSchema = z.object({
  example_id: z.string().default('Fork example'),
  world_seed: typedNumber(z.int().min(0)).default(0),
  intervention_payload: z.discriminatedUnion('kind', [
    z.strictObject({
      kind: z.literal('mechanism_family'),
      mode: z.literal('constitutive_law_family', OTHER_FAMILIES),
      severity: typedNumber(z.number().positive().max(1)),
    }),
    z.strictObject({
      kind: z.literal('material_law_counterfactual'),
      material_field: z.enum(['catalyst', 'solvent', 'electrolyte_profile']),
      public_to_baseline: z
        .array(typedNumber(z.int().min(0).max(3)))
        .refine((order) => order.length === 4 && new Set(order).size === 4, 'List each of 0 to 3 once.')
        .refine((order) => order.some((row, index) => row !== index), 'This order changes nothing.'),
    }),
  ]),
});

export type PeerFork = z.output<typeof peerForkSchema>;

export function readPeerFork(text: string): Result<PeerFork> {
  return readDocument(text, 'peer_fork', peerForkSchema);
}

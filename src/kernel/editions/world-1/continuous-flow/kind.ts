import type * as z from 'zod';
import { display } from '../../../components/continuous-flow/display.ts';
import { continuousFlow as current } from '../../../components/continuous-flow/kind.ts';
import { TRANSPORT, TRANSPORT_DOMAINS, type Transport, TUBE_LAWS } from '../../../components/continuous-flow/laws.ts';
import { setFlowRate } from '../../../components/continuous-flow/operations.ts';
import { group, law, table } from '../../../model/schema.ts';
import { SOLVENTS } from '../../../model/substances.ts';
import { runFlow } from './operations.ts';
import { rigFor } from './rig.ts';

function solventLaws(solvent: (typeof SOLVENTS)[number]): z.ZodType<Transport> {
  const defaulted = (name: keyof Transport): z.ZodType<number> =>
    law(TRANSPORT[solvent][name], TRANSPORT_DOMAINS[name]);
  return group({
    conductivity_W_mK: defaulted('conductivity_W_mK'),
    viscosity_Pa_s: defaulted('viscosity_Pa_s'),
    viscosity_B_K: defaulted('viscosity_B_K'),
  });
}

const { onShelf: _onShelf, process: _process, ...unchanged } = current;

export const continuousFlow: typeof current = {
  ...unchanged,
  inputs: [{ name: 'material', accepts: ['material'], required: true }],
  laws: group({ ...TUBE_LAWS, solvents: table(SOLVENTS, solventLaws) }),
  operations: [setFlowRate, runFlow],
  display: (context) => display(context, (now, run) => rigFor(now, now.vessel.batch, run)),
};

import { ok } from '../../../contract/result.ts';
import type { OracleModels } from '../../model/oracle.ts';
import { type NetworkCase, ratesOfCase } from '../reaction/oracles.ts';
import { plugFlow, reynolds, type Section, type Tube, velocity_m_s } from './tube.ts';

const STATIONS = [0.25, 0.5];

export const models: OracleModels = {
  plugFlow: (input: NetworkCase & Tube) => {
    const rates = ratesOfCase(input);
    const sections: Section[] = [];
    for (const share of STATIONS) {
      const section = plugFlow({ ...input, length_m: share * input.length_m }, rates);
      if (!section.ok) return section;
      sections.push(section.value);
    }
    const outlet = plugFlow(input, rates);
    if (!outlet.ok) return outlet;
    sections.push(outlet.value);
    return ok({
      ...outlet.value,
      c_mol_L: sections.map((section) => section.c_mol_L),
      T_K: sections.map((section) => section.T_K),
      residence_s: input.length_m / velocity_m_s(input),
      Re: reynolds(input, input.inlet_K),
      conversion: 1 - outlet.value.c_mol_L[0] / input.c0_mol_L[0],
    });
  },
};

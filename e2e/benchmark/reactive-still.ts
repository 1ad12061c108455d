// An esterification that is at equilibrium throughout, while the still takes its water off: stiff in either format.
const WAIT = { operation: 'wait', duration_s: 600, stirring_speed_rpm: 600 };
const HPLC = { operation: 'measure', instrument: 'hplc' };

export const REACTIVE_STILL = {
  id: 'stiff-reaction-in-the-still',
  world: {
    schema_version: 'chemworld-studio-world-1',
    composition_id: 'ester',
    components: [{ kind: 'reaction' }, { kind: 'thermal' }, { kind: 'distillation' }, { kind: 'observation' }],
    task: {},
    laws: {
      instance: { spread: 0 },
      reaction: {
        species: {
          Acid: { formula: 'C7H6O2', role: 'reactant' },
          Alcohol: { formula: 'C8H18O', role: 'co_reactant' },
          Ester: { formula: 'C15H22O2', role: 'product' },
          Water: { formula: 'H2O', role: 'byproduct' },
        },
        reactions: {
          target: {
            equation: 'Acid + Alcohol <=> Ester + Water',
            A: 1,
            Ea_J_mol: 0,
            dH_J_mol: 0,
            reverse: { form: 'constant_K', K: 4 },
          },
        },
      },
      distillation: {
        volatility: {
          Acid: { boiling_point_K: 522 },
          Alcohol: { boiling_point_K: 468 },
          Ester: { boiling_point_K: 590 },
          Water: { boiling_point_K: 373 },
        },
      },
    },
  },
  actions: [
    { operation: 'add_solvent', solvent: 'toluene', volume_L: 0.05 },
    { operation: 'add_reagent', amount_mol: 0.02 },
    WAIT,
    HPLC,
    { operation: 'distill', target_temperature_K: 400, duration_s: 3600, reflux_ratio: 5 },
    HPLC,
    WAIT,
    HPLC,
  ],
};

import { describe, expect, it } from 'vitest';
import { compiled, play, worldOf } from '../../../../study/testing.ts';
import { solventVolume } from '../../../model/stream.ts';

const KINDS = ['phase', 'separation', 'observation'];
const world = compiled(worldOf(KINDS));
const ASSAY = [{ operation: 'terminate' }, { operation: 'measure', instrument: 'final_assay' }];

function extraction({ solvent = 'toluene', mix_s = 400, rpm = 600, settle_s = 1500, keep = 'organic' } = {}) {
  return [
    { operation: 'add_solvent', solvent, volume_L: 0.01 },
    { operation: 'add_phase', phase: 'aqueous', volume_L: 0.02 },
    { operation: 'add_extractant', extractant: solvent, volume_L: 0.015 },
    { operation: 'mix', duration_s: mix_s, stirring_speed_rpm: rpm },
    { operation: 'settle', duration_s: settle_s },
    { operation: 'separate_phase', target_phase: keep },
  ];
}

function assayed(actions, where = world) {
  const played = play(where, [...actions, ...ASSAY]);
  expect(new Set(played.statuses)).toEqual(new Set(['committed']));
  return played;
}

describe('extraction', () => {
  const plain = assayed(extraction()).truth;

  it('recovers more with longer mixing, a better extractant or a higher exponent', () => {
    expect(assayed(extraction({ mix_s: 20 })).truth.recovery).toBeLessThan(plain.recovery - 0.1);
    expect(assayed(extraction({ solvent: 'ethanol' })).truth.recovery).toBeLessThan(plain.recovery - 0.1);
    const steeper = worldOf(KINDS, { laws: { phase: { partition_exponent: 1.75 } } });
    expect(assayed(extraction(), steeper).truth.recovery).toBeGreaterThan(plain.recovery + 0.05);
  });

  it('is purest at a middling stirring speed when time is short', () => {
    const [slow, middling, fast] = [100, 500, 1200].map(
      (rpm) => assayed(extraction({ rpm, mix_s: 200, settle_s: 300 })).truth.purity,
    );
    expect(middling).toBeGreaterThan(Math.max(slow, fast) + 0.01);
  });

  it('accounts for all the product in the two layers, whichever is kept', () => {
    const { truth } = assayed(extraction({ keep: 'aqueous' }));
    expect(truth.product_in_organic).toBeCloseTo(plain.product_in_organic, 9);
    expect(truth.recovery).toBeCloseTo(1 - plain.recovery, 9);
  });

  it('commits with zero recovery when the liquids do not split', () => {
    expect(assayed(extraction({ solvent: 'water' })).truth).toMatchObject({ recovery: 0, purity: 0, phase_ratio: 0 });
  });

  it('must settle again after every addition', () => {
    const [solvent, brine, extractant, , settle, separate] = extraction();
    expect(play(world, [solvent, brine, settle, extractant, separate]).statuses.at(-1)).toBe('rolled_back');
  });

  it('lets an unquenched batch react while it settles', () => {
    const reacting = worldOf(['reaction', 'thermal', ...KINDS]);
    const [solvent, brine, , , settle] = extraction();
    const heat = { operation: 'heat', target_temperature_K: 400, duration_s: 200, stirring_speed_rpm: 600 };
    const hot = [solvent, brine, { operation: 'add_reagent', amount_mol: 0.01 }, heat];
    const conversion = (...more) => assayed([...hot, ...more], reacting).truth.conversion;
    expect(conversion(settle)).toBeGreaterThan(conversion() + 0.1);
    expect(conversion({ operation: 'quench' }, settle)).toBeCloseTo(conversion({ operation: 'quench' }), 9);
  });
});

describe('work-up', () => {
  const crude = extraction({ solvent: 'acetonitrile' });
  const before = assayed(crude);

  it.each([{ operation: 'wash', wash_volume_L: 0.01 }, { operation: 'dry' }])(
    'trades recovery for purity in $operation',
    (step) => {
      const { truth } = assayed([...crude, step]);
      expect(truth.purity).toBeGreaterThan(before.truth.purity);
      expect(truth.recovery).toBeLessThan(before.truth.recovery);
    },
  );

  it('pays the latent heat of concentrating, and stops short of dryness', () => {
    const { vessel, truth } = assayed([...crude, { operation: 'concentrate', duration_s: 14_400 }]);
    const evaporated_mol = vessel.bench.vapour.liquid_mol.reduce((a, b) => a + b);
    expect(-vessel.heat.latent_J / evaporated_mol).toBeGreaterThan(29_000);
    expect(-vessel.heat.latent_J / evaporated_mol).toBeLessThan(41_000);
    expect(solventVolume(vessel.batch)).toBeCloseTo(0.001, 4);
    expect(truth.recovery).toBeCloseTo(before.truth.recovery, 9);
    expect(truth.solvent_loss).toBeGreaterThan(0.4);
  });

  it('transfers a share at the same composition', () => {
    const { truth } = assayed([...crude, { operation: 'transfer', transfer_fraction: 0.25 }]);
    expect(truth.recovery).toBeCloseTo(before.truth.recovery / 4, 9);
    expect(truth.purity).toBeCloseTo(before.truth.purity, 9);
  });

  it('commits every step on an empty batch', () => {
    const steps = [
      { operation: 'dry' },
      { operation: 'concentrate', duration_s: 600 },
      { operation: 'transfer', transfer_fraction: 0.5 },
      ...extraction().slice(3),
      { operation: 'wash', wash_volume_L: 0.01 },
    ];
    expect(assayed([...extraction({ solvent: 'water' }), ...steps]).truth.recovery).toBe(0);
  });
});

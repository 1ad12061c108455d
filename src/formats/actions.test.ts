import { expect, it } from 'vitest';
import { readActions } from './actions.ts';
import { fileKindOf, refusalOf } from './file-kind.ts';

it('keeps the entries of an array as written', () => {
  expect(readActions('[{"operation": "wash"}, 7, null]').value).toEqual([{ operation: 'wash' }, 7, null]);
});

it('expands the steps of a recipe', () => {
  const { value } = readActions('steps:\n- {operation: wash, wash_volume_L: 0.006}\n- operation: concentrate');
  expect(value.map((action) => action.operation)).toEqual([
    'add_phase',
    'mix',
    'settle',
    'separate_phase',
    'concentrate',
  ]);
  expect([value[0].volume_L, value[4].duration_s]).toEqual([0.006, 600]);
});

it('turns six conditions into one batch', () => {
  const recipe = {
    temperature: 80,
    time: '0.5',
    initial_concentration: 0.4,
    stirring_speed: 600,
    catalyst: 1,
    solvent: 2,
  };
  const { value } = readActions(JSON.stringify(recipe));
  expect(value[1].amount_mol).toBe(0.01);
  expect(value[3]).toMatchObject({ target_temperature_K: 353.15, duration_s: 1800 });
  expect(readActions(JSON.stringify({ ...recipe, time: '0,5' })).reason).toMatch(/"time" must be a plain number/);
  expect(readActions('{"temperature": 80}').reason).toMatch(/lacks time/);
});

it('names another kind of file', () => {
  const trajectory = '{"schema_version":"chemworld-studio-trajectory-1"}\n{"step":1}\n';
  expect(fileKindOf(trajectory)).toBe('trajectory');
  expect(readActions(trajectory).reason).toBe('This is a trajectory, not a list of actions.');
  expect(readActions('schema_version: chemworld_mechanism_v1').reason).toMatch(/is a reaction mechanism, not/);
});

it('tells a newer format from an older one', () => {
  expect(refusalOf('{"schema_version": "chemworld-trajectory-0.1"}', 'peer_trajectory')).toBeUndefined();
  expect(refusalOf('{"schema_version": "chemworld-trajectory-0.10"}', 'peer_trajectory')).toMatch(/newer format/);
});

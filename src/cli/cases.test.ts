import { expect, it } from 'vitest';
import { casesIn, expectCaseToHold } from './cases.ts';

const FOLDER = 'src/cli/fixtures/cases';

it('has cases', () => expect(casesIn(FOLDER)).not.toEqual([]));

it.each(casesIn(FOLDER))('gives the values that scipy gave for %s', (name) => expectCaseToHold(FOLDER, name));

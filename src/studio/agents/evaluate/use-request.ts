import { useMemo } from 'react';
import type { FamilyOffer, FamilyRequest } from '../../../worker/evaluations.ts';
import { useDocument } from '../../document/store.ts';
import { kernel } from '../../kernel-client/client.ts';
import { useWorkerQuery } from '../../kernel-client/use-query.ts';
import { OWN_FAMILY, useEvaluate } from './store.ts';

const QUICKEST_FAMILY = 'equilibrium-characterization';

export interface Asking {
  readonly family: string;
  /** Why it cannot be run. */
  readonly refusal: string | null;
  readonly mayChange: boolean;
  /** Null while the family is being read, and if it cannot be run. */
  readonly request: FamilyRequest | null;
}

function firstFamily({ declared, families, task }: FamilyOffer): string {
  return declared ? OWN_FAMILY : (families.find((id) => id === task) ?? QUICKEST_FAMILY);
}

/** What the choices ask for, with the world that is open. */
export function useRequest(offer: FamilyOffer): Asking {
  const worldText = useDocument((document) => document.text);
  const { family: chosen, ...choices } = useEvaluate((state) => state.choices);
  const family = chosen ?? firstFamily(offer);
  const source = useMemo(() => (family === OWN_FAMILY ? { worldText } : { bundled: family }), [family, worldText]);
  const { value, busy, error } = useWorkerQuery(() => kernel.evaluations.mayChange(source), [source]);
  const mayChange = value?.ok === true && value.value;
  const agents = offer.agents.filter((name) => choices.agents.includes(name));
  const changeProbability = mayChange ? choices.changeProbability : 0;
  return {
    family,
    mayChange,
    refusal: value?.ok === false && !busy ? value.reason : error,
    request: value?.ok && !busy ? { ...choices, source, agents, changeProbability } : null,
  };
}

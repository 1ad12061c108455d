import type { Result } from '../../contract/result.ts';

/**
 * A kind's `oracles.ts` exports these as `models`, by the model names of the independent physics cases. Each maps a
 * case's input onto the functions that the kind's operations call, and their result onto the expected fields.
 */
export type OracleModels = Readonly<Record<string, (input: never) => Result<object>>>;

// Bundled and run in a process of its own. Prints the use cases, for commands to run.
import { USE_CASES } from '../../src/study/qualification/use-cases.ts';

console.log(JSON.stringify(USE_CASES));

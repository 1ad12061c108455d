// A field judges a draft as it is typed, so the page needs the unit of a reaction's constant without asking the worker.
export { fitAt } from '../kernel/components/reaction/constant-units.ts';

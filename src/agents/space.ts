// A recipe as a point of the unit cube: one coordinate for each field of the task's outline.
import type { Action, ChoiceField, NumberField } from '../contract/action.ts';
import type { Json } from '../contract/json.ts';
import type { TaskCard } from '../contract/task.ts';
import { clamp, exp, ln } from '../kernel/numerics/math.ts';

export type Point = readonly number[];

/** The stretch of a field that is searched, and the map between it and [0, 1]. */
export interface Scale {
  /** How many choices the field has, or 0 for a number. */
  readonly levels: number;
  value(unit: number): Json;
  unit(value: Json): number;
}

export interface Dimension extends Scale {
  /** The places of its actions in the recipe. A repeated operation keeps its choices, as the world locks materials. */
  readonly steps: readonly number[];
  readonly name: string;
}

/** Amounts and times are searched from a quarter of the typical value to four times it. */
const FACTOR = 4;
/** Temperatures and signed quantities are searched this share of their range to either side of it. */
const REACH = 0.25;

/** Fields that say what a step is, and are no setting of it. */
const NAMING = ['instrument', 'bottle', 'vessel', 'line'];

export function rounded(value: number): number {
  return Number(value.toPrecision(4));
}

/** The least that a field takes. An open lower end is approached to a thousandth of the range. */
export function lowestOf({ min, max, min_exclusive }: NumberField): number {
  return min_exclusive ? min + (max - min) / 1000 : min;
}

function scaleOver(low: number, high: number, linear: boolean): Scale {
  const warp = (value: number): number => (linear ? value : ln(value));
  const span = warp(high) - warp(low);
  return {
    levels: 0,
    value(unit) {
      const warped = warp(low) + unit * span;
      return clamp(rounded(linear ? warped : exp(warped)), low, high);
    },
    unit: (value) => (span > 0 ? (warp(Number(value)) - warp(low)) / span : 0.5),
  };
}

function numberScale(field: NumberField, typical: number): Scale {
  const linear = field.unit === 'K' || field.min < 0 || typical <= 0;
  const reach = REACH * (field.max - field.min);
  const low = Math.max(lowestOf(field), linear ? typical - reach : typical / FACTOR);
  const high = Math.max(low, Math.min(field.max, linear ? typical + reach : typical * FACTOR));
  return scaleOver(low, high, linear);
}

/** An amount that may be nothing is searched from a thousandth of its range, or from well under the typical value. */
function wholeScale(field: NumberField, typical: number): Scale {
  const { min, max, min_exclusive, unit } = field;
  if (unit === 'K' || min < 0 || max <= 0) return scaleOver(lowestOf(field), max, true);
  if (min > 0) return scaleOver(lowestOf(field), max, false);
  const least = Math.min(max / 1000, (typical || field.typical || max) / FACTOR);
  const scale = scaleOver(least, max, false);
  if (min_exclusive) return scale;
  return {
    levels: 0,
    value: (at) => (at > 0 ? scale.value(at) : 0),
    unit: (value) => (value === 0 ? 0 : scale.unit(value)),
  };
}

function choiceScale({ choices }: ChoiceField): Scale {
  const levels = choices.length;
  return {
    levels,
    value: (unit) => choices[Math.min(levels - 1, Math.floor(unit * levels))].label,
    unit: (value) => (choices.findIndex(({ label }) => label === value) + 0.5) / levels,
  };
}

/** How much of each number's range is searched: the stretch around its typical value, or all that the task allows. */
export type Extent = 'near' | 'whole';

export function scaleOf(field: NumberField | ChoiceField, typical?: Json, extent: Extent = 'near'): Scale {
  if (field.type === 'choice') return choiceScale(field);
  return (extent === 'near' ? numberScale : wholeScale)(field, typeof typical === 'number' ? typical : field.typical);
}

export class RecipeSpace {
  readonly dimensions: readonly Dimension[];

  constructor(
    card: TaskCard,
    readonly outline: readonly Action[],
    extent: Extent = 'near',
  ) {
    this.dimensions = outline.flatMap((action, step) => {
      const fields = card.operations.find(({ name }) => name === action.operation)?.fields ?? {};
      const repeats = outline.flatMap(({ operation }, i) => (operation === action.operation ? [i] : []));
      return Object.entries(fields).flatMap(([name, field]) => {
        const alike = repeats.filter((i) => extent === 'near' || outline[i][name] === action[name]);
        const steps = field.type === 'choice' ? alike : [step];
        if (field.type === 'text' || NAMING.includes(name) || !(name in action) || steps[0] !== step) return [];
        return [{ ...scaleOf(field, action[name], extent), steps, name }];
      });
    });
  }

  get typical(): Point {
    return this.pointOf(this.outline);
  }

  recipeAt(point: Point): Action[] {
    const recipe = [...this.outline];
    for (const [i, { steps, name, value }] of this.dimensions.entries())
      for (const step of steps) recipe[step] = { ...recipe[step], [name]: value(point[i]) };
    return recipe;
  }

  pointOf(recipe: readonly Action[]): Point {
    return this.dimensions.map(({ steps, name, unit }) => unit(recipe[steps[0]][name]));
  }

  /** The nearest point inside the cube at which every choice stands at the middle of its level. */
  snapped(point: Point): Point {
    return this.dimensions.map(({ levels }, i) => {
      const unit = clamp(point[i], 0, 1);
      return levels > 0 ? (Math.min(levels - 1, Math.floor(unit * levels)) + 0.5) / levels : unit;
    });
  }
}

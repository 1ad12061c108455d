import { type ReactNode, useId } from 'react';
import { inWords } from '../../contract/words.ts';
import type { Snapshot } from '../../worker/bench.ts';
import { formatNumber, seriesColor } from '../ui/index.ts';
import {
  type Band,
  bandsOf,
  crystalsOf,
  dotsOf,
  GLASS,
  levelOf,
  linesOf,
  needleOf,
  warmthOf,
} from './apparatus-layout.ts';
import { Equipment } from './Equipment.tsx';
import './figures.css';

const { left, right, top, bottom } = GLASS;
const OUTLINE = `M${left} ${top}V${bottom - 14}q0 14 14 14H${right - 14}q14 0 14 -14V${top}`;
const GRADUATIONS = [0.25, 0.5, 0.75, 1];
const DIAL_TICKS = [-135, -90, -45, 0, 45, 90, 135];
const LABEL_X = 178;
const LINE_HEIGHT = 16;

function millilitres(volume_L: number): string {
  return `${formatNumber(1000 * volume_L, 3)} mL`;
}

function millimoles(mol: number): string {
  return `${formatNumber(1000 * mol, 3)} mmol`;
}

/** What the vessel holds, top first. */
function contentsOf(state: Snapshot, bands: readonly Band[]): string[] {
  const heap = state.heap_mol;
  const contents = [
    ...bands.map(({ label, volume_L }) => `${label.replace(/ layer$/, '')} ${millilitres(volume_L)}`).reverse(),
    ...(crystalsOf(state).length > 0 ? [`Solid ${millimoles(state.solid_mol)}`] : []),
    ...(heap > 0 ? [`${bands.length > 0 ? 'Wet' : 'Dry'} solid ${millimoles(heap)}`] : []),
  ];
  return contents.length > 0 ? contents : ['Empty'];
}

function Thermometer({ state }: { readonly state: Snapshot }): ReactNode {
  const column = 104 * warmthOf(state);
  return (
    <>
      <rect className="rig-part" x={23} y={58} width={10} height={116} rx={5} />
      <rect className="rig-mercury" x={25.5} y={168 - column} width={5} height={column + 4} rx={2.5} />
      <circle className="rig-mercury" cx={28} cy={176} r={8} />
      <text className="rig-figure" x={30} y={32} textAnchor="middle">
        {state.temperature_K.toFixed(1)} K
      </text>
      <text x={30} y={48} textAnchor="middle">
        {Math.round(state.temperature_K - 273.15)} °C
      </text>
    </>
  );
}

function Gauge({ state }: { readonly state: Snapshot }): ReactNode {
  return (
    <g transform="translate(214 62)">
      <path className="rig-pipe" d="M-53 0H-20" />
      <circle className="rig-part" r={21} />
      {DIAL_TICKS.map((turn) => (
        <path key={turn} className="rig-tick" d="M0 -18V-14" transform={`rotate(${turn})`} />
      ))}
      <path className="rig-needle" d="M0 3V-15" transform={`rotate(${needleOf(state)})`} />
      <circle className="rig-solid" r={2.5} />
    </g>
  );
}

function SideStreams({ streams }: Pick<Snapshot, 'streams'>): ReactNode {
  return (
    <ul className="side-streams" aria-label="Side streams">
      {streams.map(({ name, volume_L, solute_mol }) => {
        const depth = Math.min(13, 2 + 55 * Math.sqrt(volume_L));
        return (
          <li key={name}>
            <svg viewBox="0 0 16 18" aria-hidden="true">
              <rect
                className={volume_L > 0 ? 'rig-liquid' : 'rig-solid'}
                x={2}
                y={16 - depth}
                width={12}
                height={depth}
              />
              <path className="rig-line" d="M2 1V16H14V1" />
            </svg>
            {inWords(name)}{' '}
            <span className="muted">{volume_L > 0 ? millilitres(volume_L) : millimoles(solute_mol)}</span>
          </li>
        );
      })}
    </ul>
  );
}

/** The vessel and what stands beside it, drawn from the state alone. */
export function Apparatus({ state }: { readonly state: Snapshot }): ReactNode {
  const clip = useId();
  const bands = bandsOf(state);
  const contents = contentsOf(state, bands);
  const equipment = state.stages.flatMap((stage) => stage.equipment ?? []);
  const names = equipment.map(({ name }) => name);
  const pressure = `${formatNumber(state.pressure_Pa / 1000, 3)} kPa`;
  const label = [contents.join(', '), `${state.temperature_K.toFixed(1)} K`, pressure, ...names].join('; ');
  const roomForGauge = !equipment.some(({ beside }) => beside);
  const lines = (roomForGauge ? contents : [pressure, ...contents]).flatMap(linesOf);
  return (
    <div className="apparatus">
      <svg className="rig" role="img" aria-label={`Vessel: ${label}`} viewBox="0 0 320 198">
        <clipPath id={clip}>
          <path d={OUTLINE} />
        </clipPath>
        <path className="rig-glass" d={OUTLINE} />
        <g clipPath={`url(#${clip})`}>
          {bands.map((band) => (
            <rect
              key={band.label}
              className="rig-liquid"
              data-organic={band.organic}
              x={left}
              y={band.top}
              width={right - left}
              height={band.height}
            />
          ))}
          {bands.length === 1 &&
            dotsOf(state).map(({ key, x, y, species }) => (
              <circle key={key} cx={x} cy={y} r={2} fill={seriesColor(species)} />
            ))}
          {state.heap_mol > 0 && <path className="rig-powder" d={`M${left + 18} ${bottom}q26 -40 52 0Z`} />}
          {crystalsOf(state).map(({ key, x, y }) => (
            <path key={key} className="rig-crystal" d={`M${x} ${y - 5}l4 5l-4 5l-4 -5Z`} />
          ))}
        </g>
        {GRADUATIONS.map((share) => (
          <path key={share} className="rig-tick" d={`M${left} ${levelOf(state, share * state.capacity_L)}h9`} />
        ))}
        {equipment.map((piece) => (
          <Equipment key={piece.name} {...piece} />
        ))}
        <path className="rig-wall" d={OUTLINE} />
        <rect className="rig-part" x={left - 5} y={top - 6} width={right - left + 10} height={7} rx={3} />
        <Thermometer state={state} />
        {roomForGauge && (
          <>
            <Gauge state={state} />
            <text className="rig-figure" x={242} y={67}>
              {pressure}
            </text>
          </>
        )}
        <text className="rig-figure" y={bottom + 4 - LINE_HEIGHT * lines.length}>
          {lines.map((line, index) => (
            <tspan key={index} x={LABEL_X} dy={LINE_HEIGHT}>
              {line}{' '}
            </tspan>
          ))}
        </text>
      </svg>
      <SideStreams streams={state.streams} />
    </div>
  );
}

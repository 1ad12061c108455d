import { createContext, memo, type ReactNode, use } from 'react';
import { CartesianGrid, ReferenceLine, XAxis, YAxis } from 'recharts';
import type { Size } from '../ui/use-size.ts';
import { Canvas, numberAxis, sameContent } from './Canvas.tsx';
import { Curves } from './Curves.tsx';
import type { Inset, Layout, Scale } from './scale.ts';
import { type Axis, axisTitle, type Marker, type Series } from './series.ts';

interface AxesProps extends Layout {
  readonly x: Axis;
  readonly y: Axis;
  readonly markers: readonly Marker[];
  readonly size: Size;
}

interface AxisProps {
  readonly scale: Scale;
  readonly inset: Inset;
}

/** The curves reach the inside of the chart this way, so that new data between the same axes redraws only them. */
const Drawing = createContext<ReactNode>(null);

function Drawn(): ReactNode {
  return use(Drawing);
}

const GRID = <CartesianGrid stroke="var(--border)" vertical={false} />;

const BottomAxis = memo(function BottomAxis({ scale, inset }: AxisProps): ReactNode {
  return <XAxis {...numberAxis(scale)} dataKey="x" height={inset.bottom} />;
}, sameContent);

const LeftAxis = memo(function LeftAxis({ scale, inset }: AxisProps): ReactNode {
  return <YAxis {...numberAxis(scale)} width={inset.left} axisLine={false} tickLine={false} />;
}, sameContent);

const Axes = memo(function Axes({ x, y, markers, xScale, yScale, inset, size }: AxesProps): ReactNode {
  const middle = (xScale.domain[0] + xScale.domain[1]) / 2;
  return (
    <Canvas size={size} inset={inset} bottomTitle={axisTitle(x)} leftTitle={axisTitle(y)}>
      {GRID}
      <BottomAxis scale={xScale} inset={inset} />
      <LeftAxis scale={yScale} inset={inset} />
      <Drawn />
      {markers.map(({ x: at, label, color = 'var(--muted)' }, index) => (
        <ReferenceLine
          key={`${at} ${label}`}
          x={at}
          stroke={color}
          strokeDasharray="3 3"
          label={{
            value: label,
            fill: color,
            position: at > middle ? 'insideTopRight' : 'insideTopLeft',
            dy: ((index % 3) - 1.3) * size.rem,
          }}
        />
      ))}
    </Canvas>
  );
}, sameContent);

export const LinePlot = memo(function LinePlot(props: AxesProps & { readonly series: readonly Series[] }): ReactNode {
  const { series, ...axes } = props;
  return (
    <Drawing value={<Curves {...props} />}>
      <Axes {...axes} />
    </Drawing>
  );
});

// The equipment that a stage can put on the bench, drawn around the vessel of apparatus-layout.ts.
import type { ReactNode } from 'react';
import type { StageDisplay } from '../../worker/bench.ts';

export type EquipmentName = NonNullable<StageDisplay['equipment']>;

function Jacket(): ReactNode {
  return (
    <>
      <path
        className="rig-jacket"
        d="M72 84H62V172Q62 194 84 194H148Q170 194 170 172V84H160V170Q160 184 146 184H86Q72 184 72 170Z"
      />
      <path className="rig-line" d="M62 166H53M170 94H179" />
    </>
  );
}

function Still(): ReactNode {
  return (
    <>
      <path className="rig-pipe" d="M116 38V8H176L276 62V94" />
      <rect className="rig-part" x={107} y={12} width={18} height={26} rx={3} />
      <path className="rig-line" d="M107 19H120M112 25H125M107 31H120" />
      <rect
        className="rig-coolant"
        x={0}
        y={-9}
        width={78}
        height={18}
        rx={5}
        transform="translate(192 16.6) rotate(28.4)"
      />
      <path className="rig-liquid" d="M276 99q-7 11 0 12q7 -1 0 -12Z" />
      <text x={276} y={128} textAnchor="middle">
        To receivers
      </text>
      <text x={252} y={18} textAnchor="middle">
        Still
      </text>
    </>
  );
}

function Tube(): ReactNode {
  return (
    <>
      <rect className="rig-jacket" x={218} y={32} width={96} height={80} rx={8} />
      <path
        className="rig-pipe"
        d="M146 178V26H230V40H296a8 8 0 0 1 0 16H238a8 8 0 0 0 0 16H296a8 8 0 0 1 0 16H238a8 8 0 0 0 0 16H296V122H186V64H161"
      />
      <circle className="rig-part" cx={184} cy={26} r={10} />
      <path className="rig-solid" d="M180 21V31L190 26Z" />
      <text x={266} y={22} textAnchor="middle">
        Flow tube
      </text>
    </>
  );
}

function Cell(): ReactNode {
  return (
    <>
      <path className="rig-line" d="M96 50V12H222M136 50V28H222" />
      <rect className="rig-solid" x={92} y={50} width={8} height={128} rx={2} />
      <rect className="rig-part" x={132} y={50} width={8} height={128} rx={2} />
      <rect className="rig-part" x={222} y={3} width={72} height={34} rx={5} />
      <text x={228} y={16}>
        +
      </text>
      <text x={228} y={32}>
        −
      </text>
      <text x={265} y={25} textAnchor="middle">
        Cell
      </text>
    </>
  );
}

export const EQUIPMENT: Readonly<Record<EquipmentName, () => ReactNode>> = {
  jacket: Jacket,
  still: Still,
  tube: Tube,
  cell: Cell,
};

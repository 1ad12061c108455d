import { ChevronDown, ChevronRight, Plus } from 'lucide-react';
import { memo, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { OfferedLaw } from '../../worker/forks.ts';
import { Empty, TextField } from '../ui/index.ts';
import { entryBeside, type LawNode, lawTree, searchLaws } from './law-tree.ts';
import { setChange } from './store.ts';

const MOST_MATCHES = 150;

interface BranchProps {
  readonly nodes: readonly LawNode[];
  readonly laws: readonly OfferedLaw[];
  readonly chosen: string;
  readonly searching: boolean;
}

function Node({ node, ...tree }: Omit<BranchProps, 'nodes'> & { readonly node: LawNode }): ReactNode {
  const { path, name, law, children } = node;
  const [toggled, setToggled] = useState<boolean | null>(null);
  const holdsChosen = tree.chosen.startsWith(`${path}.`);
  if (holdsChosen && toggled === null) setToggled(true);
  const open = toggled ?? tree.searching;
  const Chevron = open ? ChevronDown : ChevronRight;
  const current = path === tree.chosen;
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (current) row.current?.scrollIntoView({ block: 'nearest' });
  }, [current]);
  return (
    <li>
      <div ref={row} className="law-row" data-current={current}>
        {children.length > 0 && (
          <button
            type="button"
            className={law ? 'law-toggle' : 'law-toggle grow'}
            aria-expanded={open}
            aria-label={`Laws of ${path}`}
            onClick={() => setToggled(!open)}
          >
            <Chevron aria-hidden />
            {!law && <span className="truncate">{name}</span>}
          </button>
        )}
        {law && (
          <button
            type="button"
            className="law-choice grow"
            aria-label={path}
            aria-current={current}
            title={law.about}
            onClick={() => current || setChange({ path, value: law.firstTry })}
          >
            <span className="truncate">{name}</span>
            <span className="num muted truncate">{law.summary}</span>
          </button>
        )}
      </div>
      {open && children.length > 0 && <Branch nodes={children} {...tree} />}
    </li>
  );
}

function Branch({ nodes, ...tree }: BranchProps): ReactNode {
  const entry = nodes.find(({ law }) => law?.type === 'entry')?.law;
  return (
    <ul>
      {nodes.map((node) => (
        <Node key={node.path} node={node} {...tree} />
      ))}
      {entry && (
        <li className="law-row">
          <button type="button" className="law-toggle grow" onClick={() => setChange(entryBeside(entry, tree.laws))}>
            <Plus aria-hidden /> Add one to {entry.path.split('.').at(-2)}
          </button>
        </li>
      )}
    </ul>
  );
}

export const LawTree = memo(function LawTree({ laws, chosen }: Pick<BranchProps, 'laws' | 'chosen'>): ReactNode {
  const [typed, setTyped] = useState('');
  const query = typed.trim();
  const matches = useMemo(() => searchLaws(laws, query), [laws, query]);
  const nodes = useMemo(() => lawTree(query ? matches.slice(0, MOST_MATCHES) : matches), [matches, query]);
  return (
    <>
      <div className="law-search">
        <TextField
          type="search"
          label="Search laws"
          hideLabel
          placeholder={`Search ${laws.length} laws`}
          value={typed}
          onChange={setTyped}
        />
      </div>
      <div className="law-tree">
        {matches.length === 0 && (
          <Empty title="No law matches">Only private laws are listed. Public settings are changed in Design.</Empty>
        )}
        <Branch key={query} nodes={nodes} laws={laws} chosen={chosen} searching={query !== ''} />
        {query && matches.length > MOST_MATCHES && (
          <p className="muted">{matches.length - MOST_MATCHES} more match. Add a word to narrow the search.</p>
        )}
      </div>
    </>
  );
});

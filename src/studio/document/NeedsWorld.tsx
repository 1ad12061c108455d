import { Unplug } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useFlags } from '../app/flags.ts';
import { goTo } from '../app/route.ts';
import { Busy, Button, Empty } from '../ui/index.ts';
import { useWorld } from './use-world.ts';

/** Shows its children while the open world compiles. They stay mounted while an edit is being checked. */
export function NeedsWorld({ children }: { readonly children: ReactNode }): ReactNode {
  const { compiles, problem } = useWorld();
  const student = useFlags((flags) => flags.student);
  const [lastVerdict, setLastVerdict] = useState(compiles);
  if (compiles !== null && compiles !== lastVerdict) setLastVerdict(compiles);
  if (lastVerdict === null) return <Busy label="Compiling the world…" />;
  if (lastVerdict) return children;
  return (
    <Empty
      icon={Unplug}
      title="This world does not compile yet"
      action={
        !student && (
          <Button variant="primary" onClick={() => goTo('design')}>
            Mend it in Design
          </Button>
        )
      }
    >
      {student ? 'Ask whoever sent the link for a new one.' : problem}
    </Empty>
  );
}

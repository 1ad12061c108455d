import { Download, FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFlags } from '../app/flags.ts';
import { IconButton, Num, Select } from '../ui/index.ts';
import { saveTrajectory, showOnRun } from './calls.ts';
import { type Results, runRows } from './results.ts';
import { armName } from './setup.ts';
import { useAgents } from './store.ts';

export function RunList({ results }: { readonly results: Results }): ReactNode {
  const student = useFlags((flags) => flags.student);
  const chosen = useAgents((state) => state.listed);
  const names = results.arms.map(armName);
  const shown = names.includes(chosen) ? chosen : names[0];
  const rows = runRows(results).filter(({ arm }) => armName(arm) === shown);
  const changes = rows[0].spec.change !== null;
  return (
    <div className="agents-scroll">
      <table className="table agents-runs" aria-label="Runs">
        <thead>
          <tr>
            <th>
              <Select
                label="Runs of"
                inline
                value={shown}
                live
                onChange={(listed) => useAgents.setState({ listed })}
                options={names.map((value) => ({ value, label: value }))}
              />
            </th>
            <th className="number">Actions</th>
            <th className="number">Experiments</th>
            <th className="number">Best score</th>
            {changes && <th className="number">Law changed at</th>}
            <th className="number">Open or save</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ spec, profile, changedAt, spared, movedFrom }) => {
            const name = `${shown}, seed ${spec.seed}`;
            return (
              <tr key={name}>
                <th scope="row">Seed {spec.seed}</th>
                <td className="number">{profile.steps}</td>
                <td className="number">{profile.experiments.length}</td>
                <td className="number">
                  <Num value={profile.best_score} digits={3} />
                </td>
                {changes && (
                  <td className="number">
                    {changedAt === null
                      ? `Never${spared === 'one_experiment' ? ': one experiment' : ''}`
                      : `Experiment ${changedAt + 1}${movedFrom === undefined ? '' : `, moved from ${movedFrom + 1}`}`}
                  </td>
                )}
                <td className="number">
                  <IconButton
                    icon={FlaskConical}
                    label={`Open seed ${spec.seed} on Run`}
                    onClick={() => showOnRun(spec, name, profile.steps)}
                  />
                  {!student && (
                    <IconButton
                      icon={Download}
                      label={`Save seed ${spec.seed}`}
                      onClick={() => saveTrajectory(spec, name)}
                    />
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

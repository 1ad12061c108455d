import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withValueAt } from '../../contract/json.ts';
import { BUNDLED_WORLDS } from '../../formats/bundled.ts';
import { compiled, documentOf, warningsOf, worldOf } from '../../study/testing.ts';
import { KINDS } from '../components/registry.ts';
import { compileWorld } from './compile.ts';
import { withFixes } from './fixes.ts';
import { Report } from './report.ts';

function problemsOf(document) {
  return [...compileWorld(document).diagnostics, ...warningsOf(document)];
}

const applied = (document, { edits }) => edits.reduce((now, { at, value }) => withValueAt(now, at, value), document);
const gist = ({ code, component, message }) => `${code} ${component} ${message.split('. ')[0].replace(/[\d.]/g, '')}`;
const fixed = (document, title) => applied(document, problemsOf(document).find(({ fix }) => fix?.title === title).fix);
const wired = (document) => ({ ...document, connections: compileWorld(document).graph.wires });
const added = (document, kind) => ({ ...document, components: [...document.components, { kind }] });

/** As the canvas deletes it. */
function deleted(document, kind) {
  const connections = document.connections?.filter(({ from, to }) => ![from, to].some((end) => end.startsWith(kind)));
  const components = document.components.filter((component) => component.kind !== kind);
  return { ...withValueAt(document, ['laws', kind], undefined), components, ...(connections && { connections }) };
}

const DAMAGE = {
  delete: (document, n) => deleted(document, document.components.at(n % document.components.length)?.kind ?? 'none'),
  'delete from the text': (document, n) => ({
    ...document,
    components: document.components.toSpliced(n % document.components.length, 1),
  }),
  unwire(document, n) {
    const { connections } = wired(document);
    return { ...document, connections: connections.toSpliced(n % connections.length, 1) };
  },
  add: (document, n) => added(document, KINDS[n % KINDS.length].name),
  'add unwired': (document, n) => added(wired(document), KINDS[n % KINDS.length].name),
  'cut the budget': (document, n) => withValueAt(document, ['task', 'budget'], 1 + (n % 12)),
};

const brokenWorlds = fc
  .tuple(
    fc.constantFrom(...BUNDLED_WORLDS.map(({ id }) => id).filter((id) => documentOf(id).components)),
    fc.array(fc.tuple(fc.constantFrom(...Object.keys(DAMAGE)), fc.nat(71)), { minLength: 1, maxLength: 3 }),
  )
  .map(([id, blows]) => blows.reduce((now, [how, n]) => DAMAGE[how](now, n), { ...documentOf(id), protocols: {} }));

test('a fix mends its problem and adds none', () => {
  let tried = 0;
  fc.assert(
    fc.property(brokenWorlds, (document) => {
      const before = problemsOf(document);
      for (const problem of before.filter(({ fix }) => fix)) {
        const others = before.filter((other) => other !== problem).map(gist);
        for (const left of problemsOf(applied(document, problem.fix)).map(gist)) {
          expect(others, problem.fix.title).toContain(left);
          others.splice(others.indexOf(left), 1);
        }
        tried++;
      }
    }),
    { seed: 13, numRuns: 60 },
  );
  expect(tried).toBeGreaterThan(100);
});

test('one fix after another mends the whole graph', () => {
  const mended = (document) => {
    const fix = problemsOf(document).find((problem) => problem.fix)?.fix;
    return fix ? mended(applied(document, fix)) : document;
  };
  fc.assert(
    fc.property(brokenWorlds, (broken) => {
      const left = compileWorld(mended(broken)).diagnostics;
      // What to score and which chemistry suits a cell can be for the author alone to say.
      expect(left.filter(({ code }) => !/^invalid_|^unbalanced/.test(code))).toEqual([]);
    }),
    { seed: 14, numRuns: 100 },
  );
});

test.each([
  ['react-extract-crystallize', 'thermal', 'Add thermal and wire it'],
  ['first-reaction', 'observation', 'Add observation'],
])('%s gets its %s back with all its wires', (id, kind, title) => {
  const document = documentOf(id);
  const { connections } = compiled(fixed(deleted(document, kind), title)).card.task;
  expect(connections).toEqual(compiled(document).card.task.connections);
});

test('a stage that a fix adds is fed as well as wired onward', () => {
  const mended = fixed(added(documentOf('first-reaction'), 'separation'), 'Add phase and wire it');
  expect(mended.connections).toContainEqual({ from: 'reaction.material', to: 'phase.material' });
  expect(problemsOf(mended).map(({ component }) => component)).toEqual(['separation']);
});

test('a second owner of the phases is fed from the end of the route', () => {
  const both = added(added(documentOf('first-reaction'), 'crystallization'), 'distillation');
  const offered = problemsOf(fixed(both, 'Wire reaction.material to crystallization.material'));
  expect(offered.map(({ fix }) => fix?.title)).toContain('Wire crystallization.material to distillation.material');
});

test('a reaction that the heat does not reach compiles, with a warning', () => {
  const document = wired(worldOf(['reaction', 'thermal', 'phase', 'observation']));
  const connections = document.connections.filter(({ to }) => to !== 'reaction.heat');
  expect(compileWorld({ ...document, connections })).toMatchObject({
    accepted: true,
    warnings: [
      { message: expect.stringContaining('room temperature'), fix: { title: 'Wire thermal.heat to reaction.heat' } },
    ],
  });
});

test('a spelling is offered only if it mends the problem and adds none', () => {
  const fixOf = (value) =>
    problemsOf(withValueAt(documentOf('first-reaction'), ['laws', 'thermal', 'UA_W_k'], value))[0].fix;
  expect(fixOf(2).title).toMatch(/UA_W_/);
  const bare = worldOf(['reaction', 'thermal', 'observation'], { laws: { thermal: { UA_W_k: -2 } } });
  expect(problemsOf(bare)).toMatchObject([{ message: expect.stringContaining('UA_W_K'), fix: undefined }]);
});

test('a fix is not offered if it moves a problem to a name that differs in a digit', () => {
  const check = (document) => {
    const report = new Report(document);
    const fix = { title: 'Move it', edits: [{ at: ['A1'] }, { at: ['A2'], value: 1 }] };
    if (document.A1) report.error({ code: 'invalid_shape', at: [], message: 'Move A1.', fix });
    for (const name of Object.keys(document))
      report.error({ code: 'invalid_law', at: [name], message: `${name} is wrong.` });
    return report;
  };
  expect(withFixes(check({ A1: 1 }), check).errors[0].fix).toBeUndefined();
});

import { expect, it, vi } from 'vitest';
import { useRoute } from '../app/route.ts';
import { redo, replaceDocument, setText, undo } from '../document/store.ts';
import { toast } from '../ui/toast.tsx';
import { useStoredRun } from './store.ts';
import { watchSave } from './undone-save.ts';

vi.mock('../ui/toast.tsx');
vi.mock('./protocols.ts', async () => ({ useProtocols: (await import('zustand')).create(() => null) }));

it('says that Design undid a saved protocol, and keeps its steps as one branch', () => {
  const actions = [{ operation: 'quench' }];
  replaceDocument('before', 'world');
  setText('saved');
  watchSave('mine', actions, 'before');
  useRoute.setState({ screen: 'design' });
  setText('edited');
  undo();
  expect(toast).not.toHaveBeenCalled();
  undo();
  expect(toast).toHaveBeenCalledWith(expect.stringContaining('“mine”'));
  redo();
  undo();
  expect(useStoredRun.getState().steps.branches).toEqual([{ name: 'Branch 1', actions }]);
});

import { expect, it } from 'vitest';
import { replaceDocument, setText, useDocument } from '../document/store.ts';
import { redoOnScreen, screenHistory, undoOnScreen } from './history.ts';
import { useRoute } from './route.ts';

it('undoes on the screen that is showing, and nowhere else', () => {
  let value = 1;
  let replace = () => {};
  const store = {
    getState: () => value,
    onReplaced: (listener) => {
      replace = listener;
    },
  };
  const history = screenHistory(
    'run',
    store,
    (state) => state,
    (state) => {
      value = state;
    },
  );
  const seen = () => [value, useDocument.getState().text];
  history.record();
  value = 2;
  replaceDocument('before', 'world');
  setText('after');

  useRoute.setState({ screen: 'qualify' });
  undoOnScreen();
  expect(seen()).toEqual([2, 'after']);

  useRoute.setState({ screen: 'run' });
  undoOnScreen();
  undoOnScreen();
  expect(seen()).toEqual([1, 'after']);
  redoOnScreen();
  expect(seen()).toEqual([2, 'after']);

  undoOnScreen();
  history.record();
  value = 3;
  redoOnScreen();
  expect(seen()).toEqual([3, 'after']);

  for (const [before, undone] of [
    [4, 3],
    [3, 4],
    [null, 4],
  ]) {
    value = 3;
    history.record();
    value = 4;
    replace(4, before);
    undoOnScreen();
    expect(value).toBe(undone);
  }
  value = 3;

  useRoute.setState({ screen: 'design' });
  undoOnScreen();
  expect(seen()).toEqual([3, 'before']);
});

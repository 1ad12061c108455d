// The fork's set-up names laws by their paths, so it follows a rename on Design, and the undoing of one.
import type { Edit } from '../../formats/edit.ts';
import { useDocument } from '../document/store.ts';
import { movePaths } from './store.ts';

type Move = readonly [from: string, to: string];

function moved(path: string, moves: readonly Move[]): string {
  return moves.reduce(
    (now, [from, to]) => (`${now}.`.startsWith(`${from}.`) ? to + now.slice(from.length) : now),
    path,
  );
}

/** Call it once `edits` have turned the text `before` into the open one. */
export function followRename(before: string, edits: readonly Edit[]): void {
  const { text: after, opened } = useDocument.getState();
  const moves = edits.flatMap(({ at: [section, ...at], rename }): Move[] =>
    rename === undefined || section !== 'laws' ? [] : [[at.join('.'), at.with(-1, rename).join('.')]],
  );
  const back = moves.map(([from, to]): Move => [to, from]).reverse();
  movePaths((path) => moved(path, moves));
  const stop = useDocument.subscribe((now, was) => {
    if (now.opened !== opened) stop();
    else if (was.text === after && now.text === before) movePaths((path) => moved(path, back));
    else if (was.text === before && now.text === after) movePaths((path) => moved(path, moves));
  });
}

import { useReactFlow } from '@xyflow/react';
import { type RefObject, useEffect, useEffectEvent } from 'react';
import { flushSync } from 'react-dom';
import { isForControl } from '../../ui/keys.ts';
import { NAME_FIELD } from '../inspector/PlantInspectors.tsx';
import { useModel } from '../model.ts';
import { setView, showing } from '../view.ts';
import { useActions } from './use-actions.ts';

function goToName(): void {
  flushSync(() => setView(showing('inspector')));
  const field = document.getElementById(NAME_FIELD)?.querySelector('input');
  field?.focus();
  field?.select();
}

/** Keys go to the canvas only while it has the focus. Copying and pasting also do while nothing has. */
export function useShortcuts(canvas: RefObject<HTMLElement | null>): void {
  const actions = useActions();
  const { hasPlants } = useModel();
  const flow = useReactFlow();
  const isForCanvas = (event: Event): boolean => {
    const unclaimed = document.activeElement === document.body && (event.type === 'copy' || event.type === 'paste');
    return !isForControl(event) && (unclaimed || !!canvas.current?.contains(document.activeElement));
  };
  const removeSelected = (): void => {
    actions.removeSelected();
    canvas.current?.focus();
  };

  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const chord = `${event.ctrlKey || event.metaKey ? 'mod+' : ''}${event.altKey ? 'alt+' : ''}${event.key.toLowerCase()}`;
    const onCanvas: Partial<Record<string, () => unknown>> = {
      delete: removeSelected,
      backspace: removeSelected,
      'mod+a': actions.selectAll,
      l: actions.arrange,
      f: actions.fit,
      ...(hasPlants && { v: () => actions.addVessel(), f2: goToName }),
      '+': flow.zoomIn,
      '-': flow.zoomOut,
    };
    const inDialog = event.target instanceof Element && event.target.closest('[role=dialog]');
    const openCommands = (): void => setView({ picker: { type: 'commands' } });
    const run = chord === 'mod+k' && !inDialog ? openCommands : isForCanvas(event) && onCanvas[chord];
    if (!run) return;
    event.preventDefault();
    event.stopPropagation();
    run();
  });

  const onClipboard = useEffectEvent((event: ClipboardEvent): void => {
    if (!isForCanvas(event) || !event.clipboardData) return;
    if (event.type === 'paste') {
      if (actions.paste(event.clipboardData.getData('text/plain'))) event.preventDefault();
      return;
    }
    const text = document.getSelection()?.isCollapsed === false ? undefined : actions.copy();
    if (!text) return;
    event.preventDefault();
    event.clipboardData.setData('text/plain', text);
    if (event.type === 'cut') removeSelected();
  });

  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener('keydown', onKey, options);
    for (const type of ['copy', 'cut', 'paste'] as const) window.addEventListener(type, onClipboard, options);
    return () => listening.abort();
  }, []);
}

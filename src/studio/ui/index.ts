// All of this is in the first load. `Dialog` is large and can wait, so it is imported from its own file.
export { Button, IconButton } from './Button.tsx';
export { COLORS, portColor, seriesColor } from './colors.ts';
export { download, fileStem } from './download.ts';
export {
  DraftField,
  NumberField,
  QuantityField,
  QuantityInput,
  Select,
  Slider,
  TextArea,
  TextField,
} from './fields.tsx';
export { DropZone, FileButton } from './files.tsx';
export { formatDuration, formatNumber, messageOf } from './format.ts';
export { Menu, type MenuItem } from './Menu.tsx';
export { Num } from './Num.tsx';
export { Boundary, Pane } from './Pane.tsx';
export { Split } from './Split.tsx';
export { STATUS_WORDS, type Status, StatusMark } from './StatusMark.tsx';
export { Badge, Busy, Empty, ErrorState, Notice, Progress, type Tone, Verdict } from './states.tsx';
export { Tabs } from './Tabs.tsx';
export { toast } from './toast.tsx';
export { Segmented, Switch } from './toggles.tsx';
export { useSize } from './use-size.ts';

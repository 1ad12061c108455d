import type { ReactNode } from 'react';
import { roomTaken } from '../storage/room.ts';
import { useListing } from '../storage/use-listing.ts';

/** What fills the storage, and where each part is cleared. */
export default function RoomTaken(): ReactNode {
  const parts = useListing(roomTaken).map(
    ({ what, bytes }) => `${what}, ${Math.ceil(bytes / 1000).toLocaleString('en')} kB`,
  );
  return parts.length > 0 && ` Taking the room: ${parts.join('; ')}.`;
}

// Which record is open, and which are still growing.
import {documentsOf, go, remove, state, update} from '../state/store.js';
import {gamesOf, remembering} from './record.js';

export const openRecord = () => state.documents[state.place.game] ?? documentsOf('game')[0];
export const isPlaying = doc => doc?.source === 'video' && Boolean(doc.leg?.running);
export const isLive = doc => Boolean(doc) && (isPlaying(doc) || state.camera?.id === doc.id);

/** A change to a game that goes on cannot be undone, since that would also take back the moves seen after it. */
export const undoable = doc => isLive(doc) ? {} : remembering(doc);

/** Opens a record. The one that it replaces is kept, unless it is over and holds nothing. */
export function showRecord(id) {
  const left = state.documents[state.place.game];
  if (left && left.id !== id && !isLive(left) && !gamesOf(left).length && !Object.keys(left.tags).length) remove(left.id);
  update({cursor: undefined});
  go({game: id});
}

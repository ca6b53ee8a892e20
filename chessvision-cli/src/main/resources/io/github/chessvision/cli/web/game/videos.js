// Videos, which the server follows by itself. The page only asks how far it has got, and so may be reloaded meanwhile.
import {withProfile} from '../state/profile.js';
import {RETRY_MS, pause, upload} from '../state/server.js';
import {change, create, documentsOf, opening, state, watch} from '../state/store.js';
import {advance, inTurn} from './legs.js';
import {legKept, recordOf} from './record.js';
import {isPlaying, showRecord} from './records.js';

const POLL_MS = 250;
const SERVER_LOST = 'ChessVision was restarted before the end of the video. Open it again for the rest.';
const polled = new Set();

export function openVideo(file, options) {
  opening('game', `Sending ${file.name}…`,
    (signal, onProgress) => withProfile(profile => upload('track/video', {...options, profile}, file, signal, onProgress)),
    ({game}) => showRecord(create(recordOf({source: 'video', name: file.name, options, leg: {server: game, running: true, games: [], progress: 0}}))));
}

export const stopVideo = id => change(id, () => ({stopped: true}));

async function poll(id) {
  polled.add(id);
  while (isPlaying(state.documents[id])) {
    await inTurn(id, doc => advance(doc, doc.stopped ? 'stop' : 'state')).then(() => pause(POLL_MS), error => {
      if (error.unreachable && !state.documents[id]?.stopped) return pause(RETRY_MS);
      change(id, doc => ({...legKept(doc), failure: doc.stopped ? undefined : error.code ? SERVER_LOST : error.message}));
    });
  }
  polled.delete(id);
}

watch(function followVideos() {
  documentsOf('game').filter(doc => isPlaying(doc) && !polled.has(doc.id)).forEach(doc => poll(doc.id));
});

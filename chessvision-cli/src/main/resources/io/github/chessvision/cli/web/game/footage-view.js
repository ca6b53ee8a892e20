// The second tab's camera or video, and how following it goes.
import {byId, count, enableIf, fill, offer, onClick, onFile, say, set, showIf, showProgress} from '../dom.js';
import {SILENT, call, sentence} from '../state/server.js';
import {cancelOpening, documentsOf, remove, state, update, watch} from '../state/store.js';
import {followCamera, stopCamera} from './camera.js';
import {doubtsOf, gamesOf, notesOf} from './record.js';
import {isLive, isPlaying, openRecord, showRecord} from './records.js';
import {openVideo, stopVideo} from './videos.js';

const LIVE = {
  no_board: {text: 'No board in view.', tone: 'doubt'},
  moving: {text: 'Waiting for the board to settle…'},
  settled: {text: 'Following the game.', tone: 'good'},
};
const LOST = {text: 'No legal move explains the board. Put the pieces back, or play on to begin a new game.', tone: 'bad'};

export const openFile = file => openVideo(file, state.options);

function liveStatus(doc) {
  if (state.silent[doc.id]) return {text: `${SILENT} The game is kept, and goes on when it does.`, tone: 'bad'};
  if (isPlaying(doc)) return {text: `Following the video: ${Math.floor(100 * doc.leg.progress)}%.`};
  if (state.camera.muted) return {text: 'The camera gives no picture. Another program may have taken it, or the screen is locked.', tone: 'bad'};
  return state.camera.stopping ? {text: 'Stopping…'} : doc.leg?.lost ? LOST : LIVE[doc.leg?.view] ?? {text: 'Starting…'};
}

/** Only footage that was followed to its end, with nothing in doubt, is simply finished. */
function finalStatus(doc) {
  const games = gamesOf(doc);
  const doubts = doubtsOf(games);
  const moves = doubts.filter(({ply}) => ply).length;
  const checks = [
    doubts.length > moves && 'the first position',
    moves && count(moves, 'marked move'),
    notesOf(doc).length && 'the notes below',
  ].filter(Boolean);
  const found = checks.length ? ` Please check ${new Intl.ListFormat('en-GB').format(checks)}.` : games.length ? '' : ' No move was seen.';
  const failure = doc.failure ?? (doc.leg?.failure && sentence(doc.leg.failure));
  if (failure) return {text: `${failure}${games.length ? ` The game so far is kept.${found}` : ''}`, tone: 'bad'};
  if (doc.unfinished) return {text: `This page is no longer following the camera. The game so far is kept.${found}`, tone: 'doubt'};
  if (doc.stopped) return {text: `Stopped before the end of the video.${found}`, tone: 'doubt'};
  return found ? {text: `The footage has ended.${found}`, tone: 'doubt'} : {text: 'Finished.', tone: 'good'};
}

function status(doc) {
  if (state.camera && !state.camera.id) return {text: 'Waiting for the camera…'};
  if (!doc) return undefined;
  if (state.reworking === doc.id && !state.silent[doc.id]) return {text: 'Working out the rest of the game…'};
  return isLive(doc) ? liveStatus(doc) : finalStatus(doc);
}

watch(function draw() {
  const doc = openRecord();
  say('game-status', state.opening.game ?? state.notices.game ?? status(doc));
  fill('notes', 'li', doc ? notesOf(doc).map(textContent => ({textContent})) : []);
  showProgress('game-progress', state.opening.game?.share ?? (isPlaying(doc) ? doc.leg.progress : undefined));
  showIf('game-invitation', !doc);
  showIf('stop', state.opening.game || isLive(doc));
  showIf('go-on', doc?.source === 'camera' && !state.camera);
  const given = Object.keys(state.options).length;
  set('options-name', {textContent: `Options for the next camera or video${given ? ` (${given} set)` : ''}`});
  enableIf('camera', !state.camera);
  const records = documentsOf('game');
  showIf('kept-games', records.length);
  offer('records', records.map(({id, name}) => [id, name]), doc?.id);
  enableIf('remove-record', !isLive(doc));
});

onClick('camera', () => followCamera(undefined, state.options));
onClick('go-on', () => followCamera(openRecord().id));
onFile('choose-video', 'video-file', openFile);
onClick('stop', () => state.opening.game ? cancelOpening('game') : isPlaying(openRecord()) ? stopVideo(openRecord().id) : stopCamera());
byId('options').oninput = byId('options').onchange = () =>
  update({options: Object.fromEntries([...new FormData(byId('options'))].filter(([, value]) => value.trim()))});
byId('options').onsubmit = event => event.preventDefault();
byId('records').onchange = ({target}) => {
  cancelOpening('game');
  showRecord(target.value);
};
onClick('remove-record', () => {
  const doc = openRecord();
  if (gamesOf(doc).length && !confirm(`Remove ${doc.name} from this browser? Its games are gone unless you have saved them.`)) return;
  if (doc.leg) call('track/end', {game: doc.leg.server}).catch(() => {});
  remove(doc.id);
  showRecord(undefined);
});

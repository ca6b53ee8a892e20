// Teaching ChessVision the user's chess set.
import {placementOf} from '../board.js';
import {count, download, enableIf, onClick, onFile, say, set, showIf} from '../dom.js';
import {forgetProfile, learn, openProfile, profile} from '../state/profile.js';
import {attachment, state, watch} from '../state/store.js';
import * as edits from './edits.js';
import {openBoard, openDocument} from './pictures.js';

const isPhoto = () => openDocument().kind === 'picture' && openBoard().reading.kind === 'photo';

/** A wrong square would be learnt as the truth. */
const isSettled = () => !edits.needsCheck(openBoard()) && !edits.awaitsReading(openBoard());

watch(function draw() {
  const photos = profile()?.photos;
  set('set-name', {textContent: photos ? `Your chess set: learnt from ${count(photos, 'photo')}` : 'Teach it your chess set'});
  showIf('learn-this', isPhoto());
  enableIf('learn-this', isPhoto() && isSettled());
  showIf('learn-hint', isPhoto() && !isSettled());
  showIf('save-set', photos);
  showIf('forget-set', photos);
  say('set-status', state.notices.profile ?? (photos && {text: 'Photos and games are now read as showing this set.', tone: 'good'}));
});

const mayDrop = () => !profile() || confirm('Drop the set that has been learnt? It is gone unless you have saved it.');

onClick('learn-this', () =>
  learn(attachment(openDocument().id, 'file'), {fen: placementOf(edits.pieces(openBoard())), corners: openBoard().corners.flat().map(value => value.toFixed(1)).join()}));
onFile('learn-start', 'start-photo', learn);
onFile('open-set', 'profile-file', file => mayDrop() && openProfile(file));
onClick('save-set', () => download('set.profile', profile().file));
onClick('forget-set', () => mayDrop() && forgetProfile());

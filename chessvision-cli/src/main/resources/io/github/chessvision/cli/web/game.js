// The second tab: frames of the camera or of a video go to the server, which answers with the game so far.
import {Board, START, piecesOf} from './board.js';
import {byId, call, copyOnClick, say} from './common.js';

const FRAME_MS = 200;
const LONGEST_SIDE = 1280;
const STATUS = {no_board: ['No board in view.', 'doubt'], moving: ['Waiting for the board to settle…'], settled: ['Following the game.', 'good']};
const LOST = ['No legal move explains the board. Put the pieces back, or play on to begin a new game.', 'bad'];

const board = new Board(byId('game-board'));
const video = byId('video');
const canvas = document.createElement('canvas');
let following = false;

const once = event => new Promise((resolve, reject) => {
  video.addEventListener(event, resolve, {once: true});
  video.onerror = () => reject(new Error('This browser cannot play that video. “chessvision track” reads more formats.'));
});

function frame() {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
  [canvas.width, canvas.height] = [video.videoWidth * scale, video.videoHeight * scale];
  canvas.getContext('2d').drawImage(video, 0, 0, canvas.width, canvas.height);
  return new Promise(resolve => canvas.toBlob(resolve, 'image/jpeg', .92));
}

function show({fen = START, move, pgn}) {
  board.show({pieces: piecesOf(fen.split(' ')[0]), move});
  if (byId('pgn').value !== pgn) {
    byId('pgn').value = pgn;
    byId('pgn').scrollTop = byId('pgn').scrollHeight;
  }
  byId('save-pgn').disabled = byId('copy-pgn').disabled = !pgn;
}

function setFollowing(now) {
  byId('camera').disabled = byId('choose-video').disabled = now;
  byId('stop').disabled = !now;
  following = now;
}

/** `times` readies the video's frames one by one, and yields each one's time in milliseconds. */
async function follow(times) {
  if (following) return;
  setFollowing(true);
  try {
    const {game} = await call('track/start');
    try {
      for await (const ms of times) {
        byId('game-invitation').hidden = true;
        video.hidden = false;
        const answer = await call('track/frame', {game, ms: Math.round(ms)}, await frame());
        show(answer);
        say('game-status', ...answer.lost ? LOST : STATUS[answer.view]);
        if (!following) break;
      }
    } catch (error) {
      call('track/end', {game}).catch(() => {});
      throw error;
    }
    const answer = await call('track/end', {game});
    show(answer);
    say('game-status', answer.pgn ? 'Finished.' : 'Finished; no game was seen.', answer.pgn ? 'good' : 'doubt');
  } catch (error) {
    say('game-status', error.message, 'bad');
  } finally {
    setFollowing(false);
  }
}

async function* cameraTimes() {
  if (!navigator.mediaDevices) throw new Error('Browsers allow the camera only on localhost or over HTTPS.');
  const stream = await navigator.mediaDevices.getUserMedia({video: {facingMode: 'environment', width: LONGEST_SIDE}});
  try {
    video.srcObject = stream;
    await video.play();
    for (const start = performance.now(); stream.active;) {
      const pause = new Promise(resolve => setTimeout(resolve, FRAME_MS));
      yield performance.now() - start;
      await pause;
    }
  } finally {
    stream.getTracks().forEach(track => track.stop());
  }
}

async function* fileTimes(file) {
  video.srcObject = null;
  URL.revokeObjectURL(video.src);
  video.src = URL.createObjectURL(file);
  await once('loadeddata');
  for (let ms = 1; ms < 1000 * video.duration; ms += FRAME_MS) {
    video.currentTime = ms / 1000;
    await once('seeked');
    yield ms;
  }
}

export const followFile = file => follow(fileTimes(file));

byId('camera').onclick = () => follow(cameraTimes());
byId('choose-video').onclick = () => byId('video-file').click();
byId('video-file').onchange = event => {
  if (event.target.files.length) followFile(event.target.files[0]);
  event.target.value = '';
};
byId('stop').onclick = () => following = false;
byId('save-pgn').onclick = () => {
  const href = URL.createObjectURL(new Blob([byId('pgn').value], {type: 'application/x-chess-pgn'}));
  Object.assign(document.createElement('a'), {href, download: 'game.pgn'}).click();
};
copyOnClick(byId('copy-pgn'), byId('pgn'));
addEventListener('beforeunload', event => following && event.preventDefault());
show({pgn: ''});

// The browser's camera. Its frames wait in a queue, so that moves made while the server is away are not missed.
import {byId} from '../dom.js';
import {withProfile} from '../state/profile.js';
import {RETRY_MS, pause} from '../state/server.js';
import {cancelOpening, change, create, notify, state, update} from '../state/store.js';
import {advance, inTurn, markSilent, track} from './legs.js';
import {legKept, legOptions, nextStart, recordOf} from './record.js';
import {showRecord} from './records.js';

const FRAME_MS = 200;
const LONGEST_SIDE = 1280;

/** About 60 MB. Beyond it every second frame is dropped. */
const MOST_WAITING = 600;

const CAMERA_FAULTS = {
  NotAllowedError: "This page may not use the camera. Allow it in the browser's settings for this site, and in the system's privacy settings.",
  NotFoundError: 'No camera was found. Plug one in, or open a video.',
  NotReadableError: 'The camera cannot be started. Close any other program that uses it, and try again.',
};
const INSECURE = 'Browsers allow the camera only on localhost or over HTTPS. Film the game, and open the video here.';
const CAMERA_LOST = 'The camera was lost. Plug it in again, and go on.';
const UNANSWERED = 'ChessVision did not answer at the end, so the last moves may be missing.';

const video = byId('video');
const canvas = document.createElement('canvas');

function picture() {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
  [canvas.width, canvas.height] = [video.videoWidth * scale, video.videoHeight * scale];
  canvas.getContext('2d').drawImage(video, 0, 0, canvas.width, canvas.height);
  return new Promise(resolve => canvas.toBlob(resolve, 'image/jpeg', .92));
}

/** Fills the queue until the user stops, and returns why if it ends otherwise. Half the frames do while any wait. */
async function film(id, stream, queue) {
  for (let tick = 0; !state.camera.stopping && state.documents[id]; tick++) {
    if (!stream.active) return CAMERA_LOST;
    const next = pause(FRAME_MS);
    const ms = Date.now() - state.documents[id].created;
    const {muted} = stream.getVideoTracks()[0];
    if (muted !== state.camera.muted) update({camera: {...state.camera, muted}});
    const blob = !muted && video.videoWidth && (!queue.length || tick % 2) && await picture();
    if (blob) queue.push({ms, blob});
    if (queue.length > MOST_WAITING) queue.splice(0, Infinity, ...queue.filter((_, index) => index % 2 === 0));
    await next;
  }
  return undefined;
}

async function beginLeg(doc) {
  const begin = start => withProfile(profile => track(doc.id, 'start', {...legOptions(doc, start), profile, stills: true}));
  // No game goes on from a mate.
  const {game} = await begin(nextStart(doc)).catch(error => error.unreachable || !doc.kept.length ? Promise.reject(error) : begin());
  change(doc.id, () => ({leg: {server: game, running: true, games: []}}));
}

/** Sends the first frame of the queue, or else takes a step towards being able to. */
async function send(doc, queue) {
  if (!doc.leg) return beginLeg(doc);
  try {
    await advance(doc, 'frame', {ms: queue[0].ms}, queue[0].blob);
    queue.shift();
  } catch (error) {
    if (error.code !== 'no_game') throw error;
    change(doc.id, legKept);
  }
}

async function sendAll(id, queue) {
  while (state.documents[id] && (queue.length || !state.camera.stopping)) {
    if (!queue.length) await pause(FRAME_MS / 10);
    else await inTurn(id, doc => send(doc, queue)).catch(error => error.unreachable && !state.camera.stopping ? pause(RETRY_MS) : Promise.reject(error));
  }
  await inTurn(id, doc => doc.leg && advance(doc, 'stop'));
}

export const stopCamera = () => update({camera: {...state.camera, stopping: true}});

async function open() {
  if (!navigator.mediaDevices) throw new Error(INSECURE);
  try {
    video.srcObject = await navigator.mediaDevices.getUserMedia({video: {facingMode: 'environment', width: LONGEST_SIDE}});
    // With `autoplay`, the browser would pause it whenever it is hidden or scrolled away.
    video.play().catch(() => {});
    return video.srcObject;
  } catch (error) {
    throw new Error(CAMERA_FAULTS[error.name] ?? CAMERA_FAULTS.NotReadableError);
  }
}

/** Follows the camera into a record that it was following before, or else into a new one with these options. */
export async function followCamera(earlier, options) {
  cancelOpening('game');
  update({camera: {}});
  const stream = await open().catch(error => notify('game', error.message, 'bad'));
  if (stream) {
    const name = `Camera, ${new Date().toLocaleString([], {dateStyle: 'medium', timeStyle: 'short'})}`;
    const id = earlier ?? create(recordOf({source: 'camera', name, options}));
    change(id, () => ({failure: undefined, unfinished: true, past: []}));
    update({camera: {...state.camera, id}});
    showRecord(id);
    const queue = [];
    const filming = film(id, stream, queue).finally(() => {
      stream.getTracks().forEach(source => source.stop());
      stopCamera();
    });
    const failure = await sendAll(id, queue).catch(error => error.unreachable || error.code ? UNANSWERED : error.message);
    stopCamera();
    const lost = await filming;
    markSilent(id, false);
    change(id, () => ({failure: lost ?? failure, unfinished: false}));
  }
  update({camera: undefined});
}

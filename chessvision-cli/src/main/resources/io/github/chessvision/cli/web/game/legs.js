// The calls about one record, which take turns, so that no answer is overtaken by a later one.
import {call} from '../state/server.js';
import {attach, change, state, update} from '../state/store.js';

/** After so long without an answer the user is told; after the second time, the request is given up. */
const SILENCE_MS = 3000;
const GIVE_UP_MS = 20_000;

const turns = new Map();
const savedStills = new Set();

/** Runs work on a record, as it then is, once all earlier work on it has ended. */
export function inTurn(id, work) {
  const turn = (turns.get(id) ?? Promise.resolve()).then(() => state.documents[id] && work(state.documents[id]));
  turns.set(id, turn.catch(() => {}));
  return turn;
}

export const markSilent = (id, silent) => Boolean(state.silent[id]) === silent || update({silent: {...state.silent, [id]: silent}});

export async function track(id, name, parameters, body) {
  const timer = setTimeout(() => markSilent(id, true), SILENCE_MS);
  let silent = false;
  try {
    return await call(`track/${name}`, parameters, body, AbortSignal.timeout(GIVE_UP_MS));
  } catch (error) {
    silent = Boolean(error.unreachable);
    throw error;
  } finally {
    clearTimeout(timer);
    markSilent(id, silent);
  }
}

/** Makes a call about a record's leg, and keeps the games that it answers with, and the frame of each move. */
export async function advance(doc, name, parameters = {}, body = undefined) {
  const game = doc.leg.server;
  const {events, pgn, ...answer} = await track(doc.id, name, {game, ...parameters}, body);
  for (const {ms} of answer.games.flatMap(played => [played, ...played.moves])) {
    if (ms === undefined || savedStills.has(`${doc.id} ${ms}`)) continue;
    const still = await track(doc.id, 'still', {game, ms}).catch(error => error.unreachable || error.code ? Promise.reject(error) : undefined);
    if (still && state.documents[doc.id]) attach(doc.id, `still ${ms}`, still);
    savedStills.add(`${doc.id} ${ms}`);
  }
  const leg = {server: game, ...answer};
  if (JSON.stringify(leg) !== JSON.stringify(doc.leg)) change(doc.id, () => ({leg}));
}

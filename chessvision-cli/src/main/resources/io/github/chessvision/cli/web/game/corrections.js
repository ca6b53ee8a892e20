// Correcting a game. The server works out the rest from its evidence; if that is gone, from the frames that the page kept.
import {withProfile} from '../state/profile.js';
import {blobOf, call} from '../state/server.js';
import {attachment, change, notify, update} from '../state/store.js';
import {advance, inTurn, track} from './legs.js';
import {joined, legKept, legOptions, placeInLeg} from './record.js';
import {undoable} from './records.js';

async function followStills(doc, start, times) {
  const {game} = await withProfile(profile => track(doc.id, 'start', {...legOptions(doc, start), profile}));
  for (const ms of new Set(times)) {
    const still = await attachment(doc.id, `still ${ms}`);
    if (still) await track(doc.id, 'frame', {game, ms, still: true}, blobOf(still.url.split(',')[1]));
  }
  return track(doc.id, 'end', {game});
}

/** One frame a move shows less than the footage did, so a move that comes out as before stays as doubtful as it was. */
const withDoubtsOf = (earlier, games) => games.map(game => ({
  ...game,
  moves: game.moves.map(move =>
    earlier.moves.find(old => old.doubt && old.doubt !== 'start' && old.uci === move.uci && old.fen === move.fen) ?? move),
}));

async function reworked(record, index, ply, truth) {
  const doc = {...record, ...legKept(record)};
  const game = doc.kept[index];
  const later = game.moves.slice(Math.max(0, ply - 1)).map(move => move.ms);
  const head = ply
    ? {...game, moves: [...game.moves.slice(0, ply - 1), {...truth, ms: later[0] ?? game.moves.at(-1)?.ms ?? 0}]}
    : {...game, start: (await call('moves', truth)).fen, assumed: false, moves: []};
  const fen = ply ? truth.fen : head.start;
  const goesOn = later.length && (await call('moves', {fen})).moves.length;
  const rest = goesOn ? await followStills(doc, fen, later) : {games: [], notes: []};
  return {...legKept(record), kept: doc.kept.toSpliced(index, 1, ...joined([head], withDoubtsOf(game, rest.games))), notes: [...doc.notes, ...rest.notes]};
}

async function correctedByServer(doc, index, ply, truth) {
  const place = placeInLeg(doc, index, ply);
  try {
    if (place) await advance(doc, 'correct', {...place, ...ply ? {move: truth.uci} : truth});
    return Boolean(place);
  } catch (error) {
    if (error.code !== 'no_game') throw error;
    return false;
  }
}

/** Sets the true move at a ply, as the call `moves` gives it, or at ply 0 the true `{fen}`. */
export async function correct(id, index, ply, truth) {
  notify('game', undefined);
  update({reworking: id});
  await inTurn(id, async doc => {
    const undo = undoable(doc);
    const fields = await correctedByServer(doc, index, ply, truth) ? {} : await reworked(doc, index, ply, truth);
    change(id, () => ({...fields, ...undo}));
  }).catch(error => notify('game', error.message, 'bad'));
  update({reworking: undefined});
}

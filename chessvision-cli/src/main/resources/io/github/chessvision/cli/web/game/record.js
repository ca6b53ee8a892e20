// The games of one piece of footage. A `leg` is the stretch that a server is following, and `kept` all that came before
// it. When a server is lost, its leg is kept too, and the next begins at the position where that ended.

const MOST_UNDOS = 20;

export const recordOf = fields => ({kind: 'game', kept: [], notes: [], tags: {}, confirmed: {}, past: [], ...fields});

export const fenAt = (game, ply) => ply ? game.moves[ply - 1].fen : game.start;
const endOf = game => game && fenAt(game, game.moves.length);

/** Puts games after others, as one where the first begins at the end of the last. */
export function joined(earlier, later) {
  const last = earlier.at(-1);
  return last && later[0]?.start === endOf(last)
    ? [...earlier.slice(0, -1), {...last, moves: [...last.moves, ...later[0].moves]}, ...later.slice(1)]
    : [...earlier, ...later];
}

const keyAt = (game, ply) => ply ? `${game.moves[ply - 1].ms} ${fenAt(game, ply)}` : game.start;

/** Returns all the games, without the doubts that the user has settled. */
export const gamesOf = doc => joined(doc.kept, doc.leg?.games ?? []).map(game => ({
  ...game,
  assumed: game.assumed && !doc.confirmed[keyAt(game, 0)],
  moves: game.moves.map((move, index) => {
    const settled = doc.confirmed[keyAt(game, index + 1)] || (move.doubt === 'start' && doc.confirmed[keyAt(game, 0)]);
    return settled ? {uci: move.uci, san: move.san, fen: move.fen, ms: move.ms} : move;
  }),
}));

export const notesOf = doc => [...new Set([...doc.notes, ...doc.leg?.notes ?? []])];

export const isDoubtful = (game, ply) => Boolean(ply ? game.moves[ply - 1].doubt : game.assumed);

/** Returns every place that the user should look at, as `{index, ply}`. */
export const doubtsOf = games => games.flatMap((game, index) =>
  [...Array(game.moves.length + 1).keys()].filter(ply => isDoubtful(game, ply)).map(ply => ({index, ply})));

export const confirming = (doc, game, ply) => ({confirmed: {...doc.confirmed, [keyAt(game, ply)]: true}});

/** The fields of a record whose leg has ended. */
export function legKept(doc) {
  const kept = joined(doc.kept, doc.leg?.games ?? []);
  const goesOn = doc.leg?.fen ? doc.leg.fen === endOf(kept.at(-1)) : doc.goesOn;
  return {kept, goesOn, notes: notesOf(doc), mirrored: doc.mirrored || doc.leg?.mirrored, leg: undefined};
}

/** The parameters of a leg that begins at a position, or else wherever the footage does. */
export const legOptions = (doc, start) => ({board: doc.options.board, mirrored: doc.mirrored || doc.options.mirrored, start});

export const nextStart = doc => doc.kept.length ? doc.goesOn ? endOf(doc.kept.at(-1)) : undefined : doc.options.start;

/** Returns a ply's place in the leg's own games; undefined if it lies before them. */
export function placeInLeg(doc, index, ply) {
  const games = doc.leg?.games ?? [];
  const first = joined(doc.kept, games).length - games.length;
  const before = index === first && first < doc.kept.length ? doc.kept.at(-1).moves.length : undefined;
  return index < first || ply <= before ? undefined : {index: index - first, ply: ply - (before ?? 0)};
}

/** The fields that let a change of the record be undone. */
export function remembering(doc) {
  const {kept, goesOn, notes, mirrored} = legKept(doc);
  return {past: [...doc.past.slice(1 - MOST_UNDOS), {kept, goesOn, notes, mirrored, confirmed: doc.confirmed}]};
}

export const undone = doc => ({...doc.past.at(-1), leg: undefined, past: doc.past.slice(0, -1)});

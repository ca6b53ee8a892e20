// A board in a picture: the server's reading, and apart from it the user's changes, which therefore outlast a new
// reading. Every function returns a new board. The rules of chess are the server's: `question` asks what follows.
import {piecesOf, squareName, squareOf} from '../board.js';

const MOST_UNDOS = 100;
const UNCHANGED = {turns: 0, oriented: false, put: {}, turn: undefined, rights: {}, checked: false, typed: undefined};

const quarters = turns => (turns % 4 + 4) % 4;
const turned = (square, turns) => turns ? turned(8 * (square % 8) + 7 - (square >> 3), turns - 1) : square;
const rotated = (corners, turns) => corners.map((_, index) => corners[quarters(index - turns)]);

/** `corners` keep their order, as their handles do, and `spin` says how far a8 has moved on from the first. */
export const boardOf = (reading, corners = reading.corners) =>
  ({...UNCHANGED, reading, corners, readAt: String(corners), spin: 0, past: []});

/** A board that no picture gave. */
export const unread = (fen, corners) => boardOf({fen, doubtful: []}, corners);

export const wasRead = board => board.reading.confidence !== undefined;
export const isChanged = board => board.past.length > 0;
export const awaitsReading = board => String(board.corners) !== board.readAt;

/** The corners at a8, h8, h1 and a1. */
export const cornersOf = (board, corners = board.corners) => rotated(corners, board.spin);

export function pieces(board) {
  const all = [];
  piecesOf((board.typed?.fen ?? board.reading.fen).split(' ')[0]).forEach((piece, square) => all[turned(square, board.turns)] = piece);
  return Object.assign(all, board.put);
}

export const doubtful = board => board.checked || board.typed ? []
  : board.reading.doubtful.map(name => turned(squareOf(name), board.turns)).filter(square => !(square in board.put));

export const orientationDoubtful = board =>
  !board.checked && !board.typed && !board.oriented && (Boolean(board.reading.orientationDoubtful) || board.turns !== 0);

/** Touching a reading's doubtful squares does not vouch for its others. */
export const needsCheck = board =>
  wasRead(board) && !board.checked && !board.typed && (!board.reading.confident || orientationDoubtful(board) || doubtful(board).length > 0);

/** A board that is seen side on is shown from White's side. */
export function showsFlipped(board) {
  if (!board.corners) return board.spin === 2;
  const [a8, h8, h1, a1] = cornersOf(board);
  const [across, down] = [0, 1].map(axis => a8[axis] + h8[axis] - h1[axis] - a1[axis]);
  return down > Math.abs(across);
}

/** The parameters of the call `edit`. */
export function question(board) {
  const rights = wanted => Object.keys(board.rights).filter(right => board.rights[right] === wanted).join('');
  return {
    fen: board.typed?.fen ?? board.reading.fen,
    basis: board.typed?.basis ?? board.reading.basis?.turn,
    turns: board.oriented || board.turns ? board.turns : undefined,
    put: Object.entries(board.put).map(([square, piece]) => squareName(+square) + piece).join(),
    turn: board.turn,
    with: rights(true),
    without: rights(false),
  };
}

/** Makes a change that can be undone. Changes of one `run`, such as the letters of a FEN, are undone together. */
function changed(board, fields, run) {
  const {past, ...now} = board;
  return {...board, ...fields, run, past: run && run === board.run ? past : [...past.slice(1 - MOST_UNDOS), now]};
}

export const undone = board => isChanged(board) ? {...board.past.at(-1), run: undefined, past: board.past.slice(0, -1)} : board;
export const withPiece = (board, square, piece) => changed(board, {put: {...board.put, [square]: piece}});
export const withTurn = (board, turn) => changed(board, {turn});
export const withRight = (board, right, held) => changed(board, {rights: {...board.rights, [right]: held}});
export const withCorners = (board, corners) => changed(board, {corners});
export const withTyped = (board, {fen, basis}, run) => changed(board, {...UNCHANGED, typed: {fen, basis}}, run);
export const confirmed = board => changed(board, {checked: true});

/** Says that White sits at another edge of the picture. With no picture, or a typed position, only the view turns. */
export function turnedBy(board, turns) {
  const spin = quarters(board.spin + turns);
  if (!board.corners || board.typed) return changed(board, {spin});
  const put = Object.fromEntries(Object.entries(board.put).map(([square, piece]) => [turned(+square, turns), piece]));
  return changed(board, {spin, put, turns: quarters(board.turns + turns), oriented: true});
}

/** Takes a new reading of the same board. It may change the orientation only if the user has built nothing on that. */
export function withReading(board, reading) {
  const [x, y] = cornersOf(board)[0];
  const gaps = [0, 1, 2, 3].map(turns => rotated(reading.corners, turns)[0]).map(([a, b]) => Math.hypot(a - x, b - y));
  const turns = gaps.indexOf(Math.min(...gaps));
  const fresh = {...board, reading, readAt: String(board.corners)};
  if (board.typed) return fresh;
  const keeps = board.oriented || board.checked || Object.keys(board.put).length > 0;
  const next = {...fresh, ...keeps ? {turns} : {turns: 0, spin: quarters(board.spin - turns)}};
  return {...next, checked: board.checked && String(pieces(next)) === String(pieces(board))};
}

// The second tab's game: its moves, each with its frame and position, and its tags and PGN.
import {Board, START, piecesOf} from '../board.js';
import {byId, copyOnClick, download, enableIf, fill, offer, onClick, pgnName, reveal, say, set, showIf} from '../dom.js';
import {ask, askServer} from '../state/answers.js';
import {attachment, change, state, update, watch} from '../state/store.js';
import {correct} from './corrections.js';
import {confirming, doubtsOf, fenAt, gamesOf, isDoubtful, undone} from './record.js';
import {isLive, openRecord, undoable} from './records.js';

const diagram = new Board(byId('game-board'));
const tagFields = [...byId('tags').elements];

/** Returns the move in view: the chosen one, or else the latest. */
function view() {
  const doc = openRecord();
  const games = doc ? gamesOf(doc) : [];
  const index = Math.min(state.cursor?.index ?? Infinity, games.length - 1);
  const game = games[index];
  const ply = Math.min(state.cursor?.ply ?? Infinity, game?.moves.length ?? 0);
  return {doc, games, index, game, ply, move: game?.moves[ply - 1]};
}

/** The last move of all is not held on to, so that the view keeps up with the footage. */
function goTo(index, ply) {
  const {games} = view();
  const latest = index === games.length - 1 && ply >= games[index].moves.length;
  update({cursor: latest ? undefined : {index, ply: Math.max(0, Math.min(ply, games[index].moves.length))}});
}

function numbered(game, ply, always) {
  const [, turn, , , , number] = fenAt(game, ply - 1).split(' ');
  return (turn === 'w' ? `${number}. ` : always || ply === 1 ? `${number}… ` : '') + game.moves[ply - 1].san;
}

const clock = ms => new Date(ms).toISOString().slice(11, 19).replace(/^0/, '');

function moveStatus({game, ply, move}) {
  if (!game) return undefined;
  if (!ply) return game.assumed ? {text: 'This position was read from the footage, and its turn assumed. Please check it.', tone: 'doubt'} : {text: 'The first position.'};
  return {text: `${numbered(game, ply, true)}, at ${clock(move.ms)}. ${move.remark ?? ''}`.trim(), tone: move.doubt ? 'doubt' : ''};
}

const legalMoves = (game, ply) => askServer('moves', {fen: fenAt(game, ply - 1)}).value?.moves ?? [];

function offerMoves(id, words, moves) {
  showIf(id, moves);
  offer(id, [['', words], ...(moves || []).map(({uci, san}) => [uci, san]).sort((one, other) => one[1].localeCompare(other[1]))]);
  set(id, {disabled: Boolean(state.reworking)});
}

function pgnOf({doc, games}) {
  if (!games.length) return {};
  return askServer('pgn', {}, JSON.stringify(games.map(({start, moves}, index) => ({
    start,
    moves,
    tags: Object.fromEntries(Object.entries(doc.tags[index] ?? {}).map(([name, value]) => [name, value.trim()]).filter(([, value]) => value)),
  }))));
}

function drawFrame({doc, game, move}) {
  const filming = Boolean(doc) && state.camera?.id === doc.id && !state.cursor;
  const ms = (move ?? game)?.ms;
  const still = filming || ms === undefined ? {} : ask(['still', doc.id, ms], async () => await attachment(doc.id, `still ${ms}`) ?? {});
  showIf('video', filming);
  showIf('still', still.value?.url);
  if (still.value?.url) set('still', {src: still.value.url});
}

function drawMoves({doc, games, index, game, ply}) {
  showIf('games', games.length > 1);
  offer('games', games.map((other, number) => [number, `Game ${number + 1} of ${games.length}`]), index);
  fill('moves', 'button', game ? [...Array(game.moves.length + 1).keys()].map(at => ({
    textContent: at ? numbered(game, at) : 'Start',
    className: `${at ? fenAt(game, at - 1).split(' ')[1] : 'start'}${isDoubtful(game, at) ? ' doubt' : ''}`,
    title: isDoubtful(game, at) ? 'Doubtful' : '',
    ariaPressed: String(at === ply),
    tabIndex: at === ply ? 0 : -1,
    value: String(at),
  })) : []);
  reveal('moves', byId('moves').children[ply], `${doc?.id} ${index} ${ply}`);
  enableIf('back', ply > 0);
  enableIf('forward', ply < game?.moves.length);
  enableIf('next-doubt', doubtsOf(games).some(place => place.index !== index || place.ply !== ply));
}

watch(function draw() {
  const shown = view();
  const {doc, index, game, ply, move} = shown;
  const seen = isLive(doc) && !state.cursor ? doc.leg?.fen : undefined;
  const fen = seen ?? (game ? fenAt(game, ply) : doc?.leg?.fen ?? START);
  diagram.show({pieces: piecesOf(fen.split(' ')[0]), flipped: state.gameFlipped, move: move?.fen === fen ? move.uci : undefined});
  drawFrame(shown);
  drawMoves(shown);

  say('move-status', moveStatus(shown));
  showIf('accept', game && isDoubtful(game, ply));
  offerMoves('replace', 'Replace it by…', move && legalMoves(game, ply).filter(other => other.uci !== move.uci));
  offerMoves('append', 'Add a move…', game && ply === game.moves.length && !isLive(doc) && legalMoves(game, ply + 1));
  showIf('first-position', game && !ply);
  if (game && byId('start-fen').defaultValue !== game.start) set('start-fen', {defaultValue: game.start, value: game.start});
  enableIf('undo-game', doc?.past.length && !state.reworking);

  tagFields.forEach(field => set(field, {value: doc?.tags[Math.max(0, index)]?.[field.name] ?? '', disabled: !doc}));
  const {value, error} = pgnOf(shown);
  if (value || error || !game) set('pgn', {value: value?.pgn ?? ''});
  say('pgn-status', error && {text: error.message, tone: 'bad'});
  ['save-pgn', 'copy-pgn'].forEach(id => enableIf(id, game && !error));
});

function step(plies) {
  const {game, index, ply} = view();
  if (game) goTo(index, ply + plies);
}

onClick('back', () => step(-1));
onClick('forward', () => step(1));
onClick('flip-game', () => update({gameFlipped: !state.gameFlipped}));
byId('games').onchange = ({target}) => goTo(+target.value, 0);
byId('moves').onclick = ({target}) => target.value && update({cursor: {index: view().index, ply: +target.value}});
byId('moves').onkeydown = event => {
  const plies = {ArrowLeft: -1, ArrowRight: 1}[event.key];
  if (!plies) return;
  event.preventDefault();
  step(plies);
  byId('moves').children[view().ply].focus();
};
onClick('latest', () => update({cursor: undefined}));
onClick('next-doubt', () => {
  const {games, index, ply} = view();
  const doubts = doubtsOf(games);
  update({cursor: doubts.find(place => place.index > index || (place.index === index && place.ply > ply)) ?? doubts[0]});
});
onClick('accept', () => {
  const {doc, game, ply} = view();
  change(doc.id, now => ({...undoable(now), ...confirming(now, game, ply)}));
});
onClick('undo-game', () => change(openRecord().id, undone));

for (const [id, ahead] of [['replace', 0], ['append', 1]]) {
  byId(id).onchange = ({target}) => {
    const {doc, index, game, ply} = view();
    const truth = legalMoves(game, ply + ahead).find(move => move.uci === target.value);
    update({cursor: {index, ply: ply + ahead}});
    if (truth) correct(doc.id, index, ply + ahead, truth);
  };
}
byId('first-position').onsubmit = event => {
  event.preventDefault();
  correct(view().doc.id, view().index, 0, {fen: byId('start-fen').value});
};

byId('tags').onsubmit = event => event.preventDefault();
byId('tags').oninput = byId('tags').onchange = ({target}) => {
  const index = Math.max(0, view().index);
  change(openRecord().id, doc => ({tags: {...doc.tags, [index]: {...doc.tags[index], [target.name]: target.value}}}));
};

const writtenPgn = async () => (await pgnOf(view()).ready)?.value?.pgn;

copyOnClick('copy-pgn', writtenPgn);
onClick('save-pgn', async () => {
  const {name, source} = openRecord();
  const pgn = await writtenPgn();
  if (pgn) download(source === 'video' ? pgnName(name) : 'game.pgn', pgn);
});

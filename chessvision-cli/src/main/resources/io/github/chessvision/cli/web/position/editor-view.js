// The first tab's board, and all that follows from its position: the FEN, the rules' report, links and the engine's line.
import {Board, pieceName, pieceUrl, squareOf} from '../board.js';
import {byId, copyOnClick, enableIf, fill, onClick, say, set, showIf} from '../dom.js';
import {ask, askServer} from '../state/answers.js';
import {call} from '../state/server.js';
import {state, update, watch} from '../state/store.js';
import {studyOf} from './books.js';
import * as edits from './edits.js';
import {draftAnswer, editor, leaveDraft, openBoard, openDocument, type} from './pictures.js';

const ENGINE_PLIES = 7;
const turnButtons = [...document.getElementsByName('turn')];
const castlingBoxes = [...document.getElementsByName('castling')];
const diagram = new Board(byId('board'), selected => update({selected}));

const selected = () => state.selected ?? edits.doubtful(openBoard())[0] ?? squareOf('e4');

/** What the rules say of the position in view. A book's text may settle its turn, once a square has been corrected. */
export function verdict() {
  if (!openBoard()) return {};
  if (state.draft) return draftAnswer();
  const own = askServer('edit', edits.question(openBoard()));
  const printed = studyOf(openDocument()).value?.boards[openDocument().chosen];
  return own.value && printed && printed.fen !== own.value.fen ? askServer('edit', {fen: printed.fen, basis: printed.basis}) : own;
}

/** The engine's answer, if it was asked about the very position that is in view. */
function analysis() {
  const {engine} = state;
  return engine && engine.fen === verdict().value?.fen ? ask(['analyse', engine], () => call('analyse', {fen: engine.fen})) : undefined;
}

export const bestMove = () => analysis()?.value?.bestmove;

function engineStatus() {
  const answer = analysis();
  if (!answer?.value) return answer?.error ? {text: answer.error.message, tone: 'bad'} : answer && {text: 'Thinking…'};
  const [best] = answer.value.lines;
  return {text: best ? `Best: ${best.san.slice(0, ENGINE_PLIES).join(' ')} (${best.score?.text ?? 'no score'})` : 'There is no legal move.'};
}

function drawVerdict({value, error}) {
  if (state.draft || value || error) set('fen', {value: state.draft?.text ?? value?.fen ?? ''});
  set('fen', {ariaInvalid: String(Boolean(state.draft && error))});
  set('verdict', {ariaBusy: String(!value && !error)});
  enableIf('copy', !error);
  enableIf('analyse', !error && value?.legal !== false && !value?.checkmate);
  for (const site of ['lichess', 'chesscom']) {
    if (value) byId(site).href = value[site];
    else byId(site).removeAttribute('href');
    enableIf(site, !error);
  }
  // For the moment that an answer takes, the last one stays, dimmed if it is long in coming.
  if (!value && !error) return;
  set('report', {className: `report ${value?.legal ? 'good' : 'bad'}`});
  fill('report', 'li', (value?.summary ?? [error.message]).map(textContent => ({textContent})));
  showIf('assumed', value?.basis === 'assumed');
  turnButtons.forEach(button => set(button, {checked: button.value === value?.turn}));
  castlingBoxes.forEach(box => set(box, {checked: Boolean(value?.castling.includes(box.value)), disabled: !value?.possible.includes(box.value)}));
}

function drawCaption(doc, board) {
  const {number, caption, white, black, task} = board.reading;
  const line = studyOf(doc).value?.boards[doc.chosen].san.join(' ');
  const labels = [number && `No. ${number}`, caption ?? [white && `${white} – ${black}`, task].filter(Boolean).join(', ')].filter(Boolean).join(': ');
  fill('caption', 'p', [labels, line && `The book's line: ${line}`].filter(Boolean).map(textContent => ({textContent})));
}

watch(function draw() {
  const board = openBoard();
  showIf('editor', board);
  showIf('verdict', board);
  if (!board) return;
  diagram.show({pieces: edits.pieces(board), flipped: edits.showsFlipped(board), doubtful: edits.doubtful(board), selected: selected(), move: bestMove()});
  enableIf('undo', edits.isChanged(board));
  showIf('quarter', board.reading.kind === 'photo');
  set('flip', {title: board.corners && !board.typed ? 'White sits at the other side of the picture' : 'Look from the other side'});
  drawVerdict(verdict());
  drawCaption(openDocument(), board);
  say('engine', engineStatus());
});

function put(piece) {
  const square = selected();
  update({selected: square});
  editor()(board => edits.withPiece(board, square, piece));
}

byId('palette').append(...[...'KQRBNPkqrbnp', ''].map(piece => {
  const button = set(document.createElement('button'), {ariaLabel: pieceName(piece), title: pieceName(piece), textContent: piece ? '' : '✕', onclick: () => put(piece)});
  if (piece) button.style.backgroundImage = `url(${pieceUrl(piece)})`;
  return button;
}));

byId('board').onkeydown = event => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^[kqrbnp]$/i.test(event.key)) put(event.key);
  else if (event.key === 'Delete' || event.key === 'Backspace') put('');
};

for (const [id, turns] of [['flip', 2], ['quarter', 1]]) {
  onClick(id, () => {
    update({selected: undefined});
    editor()(board => edits.turnedBy(board, turns));
  });
}
onClick('undo', () => editor()(edits.undone));
// A click, unlike a change, also lets the user confirm the turn that was assumed.
turnButtons.forEach(button => button.onclick = () => editor()(board => edits.withTurn(board, button.value)));
castlingBoxes.forEach(box => box.onchange = () => editor()(board => edits.withRight(board, box.value, box.checked)));

byId('fen').oninput = ({target}) => type(target.value);
byId('fen').onblur = leaveDraft;
byId('fen').onkeydown = event => {
  if (event.key === 'Escape') update({draft: undefined});
  if (event.key !== 'Enter') return;
  event.preventDefault();
  leaveDraft();
};

/** Waits for the verdict on the position that is in view by then. */
async function settledVerdict() {
  await studyOf(openDocument()).ready;
  for (let answer = verdict(); ; answer = verdict()) {
    if (answer.value || answer.error || !answer.ready) return answer.value;
    await answer.ready;
  }
}

copyOnClick('copy', async () => (await settledVerdict())?.fen);
onClick('analyse', async () => update({engine: {fen: (await settledVerdict())?.fen, asked: Date.now()}}));

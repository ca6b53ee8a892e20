// The first tab: a picture is read, and its position corrected, explained and analysed.
import {Board, START, pieceName, pieceUrl, piecesOf, placementOf, squareName, squareOf} from './board.js';
import {byId, call, copyOnClick, say} from './common.js';
import {Picture} from './picture.js';

const MOST_BYTES = 256 << 20;
const HOMES = {K: ['K', 60, 'R', 63], Q: ['K', 60, 'R', 56], k: ['k', 4, 'r', 7], q: ['k', 4, 'r', 0]};
const turnButtons = [...document.getElementsByName('turn')];
const castlingBoxes = [...document.getElementsByName('castling')];

const board = new Board(byId('board'), square => {
  state.selected = square;
  draw();
});
const picture = new Picture(byId('picture'), readWithinCorners);

let file;
let boards = [];
let state = fromFen(`${START} w KQkq - 0 1`);
// Each counts requests of one kind, so that a slow answer never replaces a newer one.
let reads = 0;
let edits = 0;

function fromFen(fen) {
  const [placement, turn, castling, enPassant, ...counters] = fen.split(' ');
  const pieces = piecesOf(placement);
  const forfeited = Object.keys(HOMES).filter(right => atHome(right, pieces) && !castling.includes(right));
  return {pieces, turn, turnKnown: true, forfeited, enPassant, counters, doubtful: [], selected: squareOf('e4')};
}

function fromReading(reading) {
  const doubtful = reading.doubtful.map(squareOf);
  return {
    ...fromFen(reading.fen),
    ...reading,
    doubtful,
    selected: doubtful[0] ?? squareOf('e4'),
    turnKnown: reading.basis.turn !== 'assumed',
    flipped: blackIsNearest(reading.corners),
  };
}

/** A board that is seen side on is shown from White's side. */
function blackIsNearest([a8, h8, h1, a1]) {
  const [across, down] = [0, 1].map(axis => a8[axis] + h8[axis] - h1[axis] - a1[axis]);
  return down > Math.abs(across);
}

function atHome(right, pieces) {
  const [king, kingSquare, rook, rookSquare] = HOMES[right];
  return pieces[kingSquare] === king && pieces[rookSquare] === rook;
}

const rights = () => Object.keys(HOMES).filter(right => atHome(right, state.pieces) && !state.forfeited.includes(right));
const fen = () => [placementOf(state.pieces), state.turn, rights().join('') || '-', state.enPassant, ...state.counters].join(' ');

function draw() {
  board.show(state);
  if (state.corners) picture.show(state);
  byId('fen').value = fen();
  byId('quarter').hidden = state.kind !== 'photo';
  turnButtons.forEach(button => button.checked = button.value === state.turn);
  castlingBoxes.forEach(box => {
    box.checked = rights().includes(box.value);
    box.disabled = !atHome(box.value, state.pieces);
  });
}

function showReport(sentences, tone) {
  byId('report').className = `report ${tone}`;
  byId('report').replaceChildren(...sentences.map(textContent => Object.assign(document.createElement('li'), {textContent})));
}

/** Redraws after any change of the position, and asks what the rules say of it. */
async function changed() {
  const edit = ++edits;
  state.move = undefined;
  say('engine', '');
  draw();
  try {
    const report = await call('explain', {fen: fen(), turnAssumed: !state.turnKnown});
    if (edit !== edits) return;
    state.turn = report.fen.split(' ')[1];
    byId('assumed').hidden = state.turnKnown || report.check !== 'none';
    draw();
    showReport(report.summary, report.legal ? 'good' : 'bad');
    byId('lichess').href = report.lichess;
    byId('chesscom').href = report.chesscom;
    byId('analyse').disabled = !report.legal || report.checkmate;
  } catch (error) {
    showReport([error.message], 'bad');
  }
}

function sayDoubt() {
  if (state.confidence === undefined) return;
  const sure = `${Math.floor(100 * state.confidence)}% sure of all 64 squares`;
  const squares = state.doubtful.length ? `Please check ${state.doubtful.map(squareName).join(', ')}.`
    : state.corrected ? 'Corrected; no doubtful square is left.' : `Read the ${state.kind}: ${sure}.`;
  const orientation = state.orientationDoubtful ? " The orientation is doubtful: please check which side is White's." : '';
  const settled = !state.doubtful.length && !orientation && (state.corrected || state.confident);
  say('status', squares + orientation, settled ? 'good' : 'doubt');
}

function choose(index) {
  state = boards[index];
  byId('boards').replaceChildren(...boards.length < 2 ? [] : boards.map((_, other) => Object.assign(
    document.createElement('button'),
    {textContent: `Board ${other + 1}`, ariaPressed: other === index, onclick: () => {
      choose(other);
      byId('boards').children[other].focus();
    }})));
  sayDoubt();
  changed();
}

async function request(body, parameters, onAnswer) {
  const read = ++reads;
  say('status', 'Reading…');
  try {
    if (body.size > MOST_BYTES) throw new Error('The file is over the limit of 256 MB.');
    const answer = await call('read', parameters, body);
    if (read === reads) onAnswer(answer);
  } catch (error) {
    if (read === reads) say('status', error.message, 'bad');
  }
}

export function read(chosen) {
  request(chosen, {preview: true}, ({preview, boards: found}) => {
    file = chosen;
    byId('invitation').hidden = true;
    byId('corner-hint').hidden = false;
    picture.load(preview);
    const corners = [[.2, .2], [.8, .2], [.8, .8], [.2, .8]].map(([x, y]) => [x * preview.width, y * preview.height]);
    boards = found.length ? found.map(fromReading) : [{...fromFen('8/8/8/8/8/8/8/8 w - - 0 1'), corners}];
    choose(0);
    if (!found.length) say('status', 'No board found. If there is one, drag the four corners onto it.', 'doubt');
  });
}

function readWithinCorners() {
  const old = state;
  // Anticlockwise corners leave the orientation to be read, unless the user has already set it.
  request(file, {corners: [...old.corners].reverse().join()}, answer => {
    const fresh = fromReading(answer.boards[0]);
    const gap = () => Math.hypot(fresh.corners[0][0] - old.corners[0][0], fresh.corners[0][1] - old.corners[0][1]);
    for (let turns = 0; old.oriented && turns < 4 && gap() > 1; turns++) quarterTurn(fresh);
    const index = boards.indexOf(old);
    if (old.oriented) fresh.orientationDoubtful = false;
    boards[index] = fresh;
    choose(index);
  });
}

/** Moves a8 to the next corner of the picture's board. */
function quarterTurn(reading) {
  const turned = square => 8 * (square % 8) + 7 - (square >> 3);
  const pieces = [];
  reading.pieces.forEach((piece, square) => pieces[turned(square)] = piece);
  reading.corners?.unshift(reading.corners.pop());
  Object.assign(reading, {
    pieces,
    doubtful: reading.doubtful.map(turned),
    selected: turned(reading.selected),
    enPassant: '-',
    forfeited: [],
    oriented: true,
    flipped: reading.corners ? blackIsNearest(reading.corners) : reading.flipped,
  });
}

function put(piece) {
  state.pieces[state.selected] = piece;
  state.doubtful = state.doubtful.filter(square => square !== state.selected);
  Object.assign(state, {corrected: true, enPassant: '-'});
  sayDoubt();
  changed();
}

byId('palette').append(...[...'KQRBNPkqrbnp', ''].map(piece => {
  const button = document.createElement('button');
  Object.assign(button, {ariaLabel: pieceName(piece), title: pieceName(piece), textContent: piece ? '' : '✕', onclick: () => put(piece)});
  if (piece) button.style.backgroundImage = `url(${pieceUrl(piece)})`;
  return button;
}));

byId('board').onkeydown = event => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^[kqrbnp]$/i.test(event.key)) put(event.key);
  else if (event.key === 'Delete' || event.key === 'Backspace') put('');
};

for (const [id, turns] of [['flip', 2], ['quarter', 1]]) {
  byId(id).onclick = () => {
    for (let turn = 0; turn < turns; turn++) quarterTurn(state);
    if (!state.corners) state.flipped = !state.flipped;
    state.orientationDoubtful = false;
    sayDoubt();
    changed();
  };
}

turnButtons.forEach(button => button.onchange = () => {
  Object.assign(state, {turn: button.value, turnKnown: true, enPassant: '-'});
  changed();
});

castlingBoxes.forEach(box => box.onchange = () => {
  state.forfeited = castlingBoxes.filter(other => !other.disabled && !other.checked).map(other => other.value);
  changed();
});

byId('fen').onchange = async event => {
  try {
    Object.assign(state, fromFen((await call('explain', {fen: event.target.value})).fen));
    changed();
  } catch (error) {
    showReport([error.message], 'bad');
  }
};

byId('analyse').onclick = async () => {
  const edit = edits;
  say('engine', 'Thinking…');
  try {
    const {lines: [best]} = await call('analyse', {fen: fen()});
    if (edit !== edits) return;
    state.move = best?.moves[0];
    draw();
    say('engine', best ? `Best: ${best.san.slice(0, 7).join(' ')} (${best.score?.text ?? 'no score'})` : 'There is no legal move.');
  } catch (error) {
    say('engine', error.message, 'bad');
  }
};

for (const [button, input] of [['choose', 'file'], ['photograph', 'photo']]) {
  byId(button).onclick = () => byId(input).click();
  byId(input).onchange = event => {
    if (event.target.files.length) read(event.target.files[0]);
    event.target.value = '';
  };
}

copyOnClick(byId('copy'), byId('fen'));
changed();

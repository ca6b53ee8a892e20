// The first tab's picture or book, with its boards and what is known of the chosen one.
import {squareName} from '../board.js';
import {byId, count, download, enableIf, fill, offer, onClick, onFile, pgnName, reveal, say, set, showIf, showProgress} from '../dom.js';
import {ask} from '../state/answers.js';
import {sentence} from '../state/server.js';
import {attachment, cancelOpening, documentsOf, remove, state, update, watch} from '../state/store.js';
import {closeBook, openBook, pictureOfChosen, placeOnPage, readUntil, studyOf} from './books.js';
import {bestMove} from './editor-view.js';
import * as edits from './edits.js';
import {Overlay, boxAround} from './overlay.js';
import {NO_PICTURE, choose, editor, openDocument, openPicture, readingWithin, show} from './pictures.js';

/** The margin round a board that is zoomed to, which takes in its caption. */
const ZOOM_MARGIN = .22;

/** How far beyond the picture a corner can be put, for a board that is cut off. */
const PICTURE_MARGIN = .02;

export const openFile = file => /\.(pdf|epub)$/i.test(file.name) ? openBook(file) : openPicture(file, openBook);

const overlay = new Overlay(byId('picture'), {
  choose,
  grab() {
    const edit = editor();
    let moved;
    return {
      move: corners => update({drag: moved = corners}),
      drop() {
        update({drag: undefined});
        if (moved) edit(board => edits.withCorners(board, moved));
      },
    };
  },
});

/** In a book, an illegal position is more likely misread than printed so. */
const toCheck = board => edits.needsCheck(board) || (board.reading.legal === false && !edits.isChanged(board));

function boardStatus(doc, board) {
  if (!board?.corners) return undefined;
  if (edits.awaitsReading(board)) {
    const {error} = readingWithin(doc, board);
    return error ? {text: error.message, tone: 'bad'} : {text: 'Reading within the new corners…'};
  }
  if (board.typed) return {text: 'This position was typed, not read from the picture.'};
  if (!edits.wasRead(board)) return {text: 'No board found. If there is one, drag the four corners onto it.', tone: 'doubt'};
  if (board.checked) return {text: 'Checked by you.', tone: 'good'};
  const {confidence, confident, kind} = board.reading;
  const sure = `${Math.floor(100 * confidence)}% sure of all 64 squares`;
  const squares = edits.doubtful(board).map(squareName);
  const changes = Object.keys(board.put).length;
  const text = squares.length ? `Please check ${squares.join(', ')}.`
    : !confident ? `The reading was only ${sure}: please compare ${changes ? 'the others' : 'them'} with the picture.`
      : changes ? `Read the ${kind}, and you have set ${count(changes, 'square')}.` : `Read the ${kind}: ${sure}.`;
  const orientation = edits.orientationDoubtful(board) ? " The orientation is doubtful: please check which side is White's." : '';
  return {text: text + orientation, tone: edits.needsCheck(board) ? 'doubt' : 'good'};
}

function bookStatus(doc) {
  const {running, done, pages, errors, trouble} = doc.progress;
  const left = doc.boards.filter(toCheck).length;
  const found = `${count(doc.boards.length, 'diagram')}${left ? `, ${left} to check` : ''}`;
  const failure = trouble ?? studyOf(doc).error?.message;
  if (failure) return {text: failure, tone: 'bad'};
  if (running) return {text: pages ? `Reading page ${Math.min(done + 1, pages)} of ${pages}: ${found}.` : 'Reading…'};
  const faults = errors.length ? ` ${sentence(errors[0])}${errors.length > 1 ? ` Nor can ${errors.length - 1} more.` : ''}` : '';
  const text = `${doc.lastPage ? `Stopped after page ${doc.lastPage}` : `Read ${count(done, 'page')}`}: ${found}.${faults}`;
  return {text, tone: errors.length ? 'bad' : left || doc.lastPage || !doc.boards.length ? 'doubt' : 'good'};
}

function boardName(doc, index) {
  const {page, number} = doc.boards[index].reading;
  return doc.kind === 'book' ? `p. ${page} · ${number ? `no. ${number}` : placeOnPage(doc, index)}` : `Board ${index + 1}`;
}

function drawPicture(doc, board, picture) {
  const near = other => doc.kind === 'picture' || (doc.paged && other.reading.page === board.reading.page);
  const whole = boxAround([[0, 0], [picture.width, picture.height]], doc.kind === 'picture' ? PICTURE_MARGIN : 0);
  overlay.show({
    picture,
    box: state.zoomed ? boxAround(board.corners, ZOOM_MARGIN)
      : boxAround([whole.slice(0, 2), [whole[0] + whole[2], whole[1] + whole[3]], ...board.corners]),
    board: {corners: edits.cornersOf(board, state.drag), pieces: edits.pieces(board), doubtful: edits.doubtful(board), move: bestMove()},
    others: doc.boards.flatMap((other, index) => other !== board && near(other) ? [{index, corners: other.corners, doubtful: toCheck(other)}] : []),
    handles: doc.kind === 'picture' ? state.drag ?? board.corners : undefined,
    spin: board.spin,
  });
}

watch(function draw() {
  const doc = openDocument();
  const board = doc.boards[doc.chosen];
  const isBook = doc.kind === 'book';
  const {value: picture, error} = isBook ? pictureOfChosen(doc)
    : doc.kind === 'picture' ? ask(['preview', doc.id], () => attachment(doc.id, 'preview')) : {};
  showIf('invitation', doc.kind === 'board');
  showIf('picture', picture);
  showIf('zoom', doc.kind !== 'board' && board);
  showIf('corner-hint', doc.kind === 'picture');
  set('zoom', {ariaPressed: String(state.zoomed)});
  if (picture) drawPicture(doc, board, picture);

  const failure = error && !error.code ? {text: error.message, tone: 'bad'} : undefined;
  say('status', state.opening.position ?? state.notices.position ?? failure ?? boardStatus(doc, board));
  showIf('confirm', board && toCheck(board) && !edits.awaitsReading(board));
  showIf('contents', doc.boards.length > 1 || isBook);
  fill('boards', 'button', doc.boards.map((other, index) => ({
    textContent: boardName(doc, index) + (toCheck(other) ? ' ?' : ''),
    className: toCheck(other) ? 'doubt' : '',
    ariaPressed: String(index === doc.chosen),
    tabIndex: index === doc.chosen ? 0 : -1,
    value: String(index),
  })));
  reveal('boards', byId('boards').children[doc.chosen], `${doc.id} ${doc.chosen}`);
  showIf('next-doubtful', doc.boards.length > 1 && (isBook || doc.boards.some(toCheck)));
  enableIf('next-doubtful', doc.boards.some(other => other !== board && toCheck(other)));

  const running = isBook && doc.progress.running;
  say('book-status', isBook ? bookStatus(doc) : undefined);
  showProgress('opening', state.opening.position?.share);
  showProgress('progress', running ? doc.progress.done / (doc.progress.pages || 1) : undefined);
  showIf('stop-book', running && !doc.lastPage && doc.progress.done);
  showIf('resume-book', isBook && !running && (doc.lastPage || !doc.progress.complete));
  showIf('save-book', isBook);
  enableIf('save-book', doc.progress?.complete && doc.boards.length && !studyOf(doc).error);

  const kept = documentsOf('picture', 'book');
  showIf('kept-pictures', kept.length);
  offer('pictures', [...kept, NO_PICTURE].map(({id, name}) => [id, name]), doc.id);
  enableIf('remove-picture', doc.kind !== 'board');
});

byId('boards').onclick = ({target}) => target.value && choose(+target.value);
byId('boards').onkeydown = event => {
  const next = byId('boards').children[openDocument().chosen + {ArrowLeft: -1, ArrowRight: 1}[event.key]];
  if (!next) return;
  event.preventDefault();
  choose(+next.value);
  next.focus();
};
byId('pictures').onchange = ({target}) => {
  cancelOpening('position');
  show(target.value);
};
onClick('remove-picture', () => {
  const doc = openDocument();
  if (doc.boards.some(edits.isChanged) && !confirm(`Remove ${doc.name} from this browser, with your corrections?`)) return;
  closeBook(doc);
  remove(doc.id);
  show(documentsOf('picture', 'book')[0]?.id);
});
onClick('next-doubtful', () => {
  const {boards, chosen} = openDocument();
  const after = boards.findIndex((board, index) => index > chosen && toCheck(board));
  choose(after < 0 ? boards.findIndex(toCheck) : after);
  update({zoomed: true});
});
onClick('confirm', () => editor()(edits.confirmed));
onClick('zoom', () => update({zoomed: !state.zoomed}));
onClick('stop-book', () => {
  const doc = openDocument();
  readUntil(doc, Math.max(doc.progress.done, doc.boards.at(-1)?.reading.page ?? 1));
});
onClick('resume-book', () => readUntil(openDocument(), undefined));
onClick('save-book', async () => {
  const doc = openDocument();
  const {value} = await studyOf(doc).ready;
  if (value) download(pgnName(doc.name), value.pgn);
});
onFile('choose', 'file', openFile);
onFile('photograph', 'photo', openFile);

// Books. The server reads one and holds it open; the page keeps the file, and sends it again if the server has lost it.
import {ask} from '../state/answers.js';
import {RETRY_MS, call, pause, queryOf, upload} from '../state/server.js';
import {attachment, change, create, opening, state, watch} from '../state/store.js';
import {boardOf, isChanged, question, withReading} from './edits.js';
import {openDocument, show} from './pictures.js';

const POLL_MS = 500;
const BEGUN = {running: true, complete: false, done: 0, errors: [], streamed: 0};
const polled = new Set();

export function openBook(file) {
  opening('position', `Opening ${file.name}…`, async (signal, onProgress) => ({
    server: (await upload('book/start', {}, file, signal, onProgress)).book,
    // Each diagram of an EPUB, which is a zip, has a picture of its own.
    paged: await file.slice(0, 2).text() !== 'PK',
  }), fields => show(create({kind: 'book', name: file.name, boards: [], chosen: 0, progress: BEGUN, ...fields}, {file})));
}

const begunAgain = doc => ({server: undefined, progress: {...BEGUN, pages: doc.progress.pages}});

async function callBook(doc, name, parameters = {}, body = undefined) {
  try {
    return await call(`book/${name}`, {book: doc.server, ...parameters}, body);
  } catch (error) {
    if (error.code === 'no_book') change(doc.id, now => now.server === doc.server ? begunAgain(now) : {});
    throw error;
  }
}

export const closeBook = doc => doc.server && call('book/end', {book: doc.server}).catch(() => {});

/** Reads a book again as far as a page, or to its end. That makes a study of a book whose reading is stopped. */
export function readUntil(doc, lastPage) {
  closeBook(doc);
  change(doc.id, now => ({...begunAgain(now), lastPage}));
}

/** The study of the whole book replaces what each page alone showed, beneath the user's changes. */
function merged(doc, {boards: readings, from, complete}) {
  if (!complete) return [...doc.boards, ...readings.slice(Math.max(0, doc.boards.length - from)).map(reading => boardOf(reading))];
  return readings.map((reading, index) => {
    const earlier = doc.boards[index];
    if (earlier?.reading.page !== reading.page || !isChanged(earlier)) return boardOf(reading);
    return {...withReading(earlier, reading), past: earlier.past.map(before => withReading(before, reading))};
  });
}

async function step(doc) {
  if (!doc.server) {
    const pages = doc.lastPage && `1-${doc.lastPage}`;
    const {book} = await upload('book/start', {pages}, await attachment(doc.id, 'file'));
    change(doc.id, now => now.lastPage === doc.lastPage ? {server: book} : {});
    return;
  }
  const answer = await callBook(doc, 'state', {from: doc.progress.streamed});
  const {boards, from, ...progress} = answer;
  if (progress.running && progress.done === doc.progress.done && doc.progress.pages && !doc.progress.trouble) return;
  change(doc.id, now => {
    if (now.server !== doc.server) return {};
    const all = merged(now, answer);
    return {boards: all, chosen: Math.max(0, Math.min(now.chosen, all.length - 1)), progress: {...progress, streamed: from + boards.length}};
  });
}

async function poll(id) {
  polled.add(id);
  while (state.documents[id]?.progress.running) {
    await step(state.documents[id]).then(() => pause(POLL_MS), error => {
      const passing = error.unreachable || error.code === 'no_book';
      change(id, doc => ({progress: {...doc.progress, running: passing, trouble: error.code ? undefined : error.message}}));
      return pause(RETRY_MS);
    });
  }
  polled.delete(id);
}

watch(function readOpenBook() {
  const doc = openDocument();
  if (doc.kind === 'book' && doc.progress.running && !polled.has(doc.id)) poll(doc.id);
});

/** A board's place on its page, from 1. */
export const placeOnPage = (doc, index) => index + 1 - doc.boards.findIndex(board => board.reading.page === doc.boards[index].reading.page);

export function pictureOfChosen(doc) {
  if (!doc.server || !doc.boards.length || (!doc.paged && doc.chosen >= doc.progress.streamed)) return {};
  const where = {page: doc.boards[doc.chosen].reading.page, index: doc.paged ? 1 : placeOnPage(doc, doc.chosen)};
  return ask(['page', doc.server, where], () => callBook(doc, 'picture', where));
}

/** The book's positions, moves and PGN under the user's corrections. */
export function studyOf(doc) {
  if (!doc.progress?.complete) return {};
  const corrections = doc.boards.flatMap((board, entry) => isChanged(board) ? [queryOf({entry, checked: board.checked, ...question(board)})] : []);
  return ask(['study', doc.server, corrections], () => callBook(doc, 'study', {title: doc.name}, JSON.stringify(corrections)));
}

// Opening pictures, choosing among them, and changing their boards.
import {START} from '../board.js';
import {ask, askServer} from '../state/answers.js';
import {withProfile} from '../state/profile.js';
import {call} from '../state/server.js';
import {attachment, cancelOpening, change, create, go, notify, opening, put, remove, state, update, watch} from '../state/store.js';
import {awaitsReading, boardOf, isChanged, unread, withReading, withTyped} from './edits.js';

const MOST_BYTES = 256 << 20;
const EMPTY = '8/8/8/8/8/8/8/8 w - - 0 1';
export const NO_PICTURE = {id: 'board', kind: 'board', name: 'No picture', chosen: 0, boards: [unread(`${START} w KQkq - 0 1`)]};

export const openDocument = () => state.documents[state.place.position] ?? state.documents.board ?? NO_PICTURE;
export const openBoard = () => openDocument().boards[openDocument().chosen];

/** Opens a document. The picture that it replaces is kept if it holds any work. */
export function show(id) {
  const left = openDocument();
  if (left.id !== id && left.kind === 'picture' && !left.boards.some(isChanged)) remove(left.id);
  update({selected: undefined, draft: undefined, drag: undefined, zoomed: false});
  go({position: id});
}

export function choose(chosen) {
  cancelOpening('position');
  update({selected: undefined, draft: undefined, drag: undefined});
  change(openDocument().id, () => ({chosen}));
}

function changeBoard(id, index, edit) {
  if (id === NO_PICTURE.id && !state.documents[id]) put(NO_PICTURE);
  change(id, doc => ({boards: doc.boards.with(index, edit(doc.boards[index]))}));
}

/** Returns the function that changes the board that is open now, whichever is by then. */
export function editor() {
  const {id, chosen} = openDocument();
  return edit => {
    if (!state.documents[id]?.boards[chosen] && id !== NO_PICTURE.id) return;
    notify('position', undefined);
    update({draft: undefined});
    changeBoard(id, chosen, edit);
  };
}

/** Reads a picture; `otherwise` takes a file that turns out to be a book. */
export function openPicture(file, otherwise) {
  opening('position', 'Reading…', async signal => {
    if (file.size > MOST_BYTES) throw new Error('The file is over the limit of 256 MB.');
    return withProfile(profile => call('read', {preview: true, profile}, file, signal))
      .catch(error => error.code === 'book' ? {} : Promise.reject(error));
  }, ({preview, boards}) => {
    if (!preview) return otherwise(file);
    const middle = [[.2, .2], [.8, .2], [.8, .8], [.2, .8]].map(([x, y]) => [x * preview.width, y * preview.height]);
    const found = boards.length ? boards.map(reading => boardOf(reading)) : [unread(EMPTY, middle)];
    show(create({kind: 'picture', name: file.name, boards: found, chosen: 0}, {file, preview}));
  });
}

/** The reading within a board's corners. Anticlockwise, they leave the orientation to be read. */
export const readingWithin = (doc, board) => ask(['read', doc.id, board.corners], async () => {
  const corners = board.corners.toReversed().flat().map(value => value.toFixed(1)).join();
  const file = await attachment(doc.id, 'file');
  return (await withProfile(profile => call('read', {corners, profile}, file))).boards[0];
});

watch(function readMovedBoards() {
  const doc = openDocument();
  doc.boards.forEach((board, index) => {
    const reading = awaitsReading(board) && readingWithin(doc, board).value;
    if (reading) changeBoard(doc.id, index, now => withReading(now, reading));
  });
});

export const draftAnswer = () => askServer('edit', {fen: state.draft.text});

/** Takes the text of the FEN field. The board follows it whenever it is a FEN. */
export const type = text => update({draft: {text, run: state.draft?.run ?? Date.now()}});

/** Ends the typing. A text that is no FEN stays, with its fault, until the board changes. */
export const leaveDraft = () => state.draft && update({draft: {...state.draft, left: true}});

watch(function takeDraft() {
  const typed = state.draft && draftAnswer().value;
  if (!typed) return;
  const {id, chosen} = openDocument();
  if (!state.draft.taken) changeBoard(id, chosen, board => withTyped(board, typed, state.draft.run));
  if (!state.draft.taken || state.draft.left) update({draft: state.draft.left ? undefined : {...state.draft, taken: true}});
});

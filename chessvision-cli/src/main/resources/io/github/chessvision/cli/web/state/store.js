// All that the page knows. Views only draw this state, and actions only replace it; nothing in it is changed in place.
import * as storage from './storage.js';

export let state = {
  // The user's work, by id: pictures, books, games and the chess set. Every change is saved at once.
  documents: {},
  // Where the user is. It outlives a reload.
  place: {tab: 'position', position: undefined, game: undefined},
  // The rest is of the moment.
  unsaved: false,
  notices: {},
  opening: {},
  selected: undefined,
  draft: undefined,
  drag: undefined,
  zoomed: false,
  engine: undefined,
  options: {},
  cursor: undefined,
  gameFlipped: false,
  camera: undefined,
  silent: {},
  reworking: undefined,
};

const watchers = [];
const otherTabs = new BroadcastChannel('chessvision');
let due = false;

/** Calls a view, or work that follows from the state, after every change. */
export const watch = watcher => watchers.push(watcher);

export function update(fields = {}) {
  state = {...state, ...fields};
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    watchers.forEach(watcher => watcher());
  });
}

const kept = saving => saving.catch(() => update({unsaved: true}));

function hold(id, doc) {
  const {[id]: _, ...others} = state.documents;
  update({documents: doc ? {...state.documents, [id]: doc} : others});
}

export function put(doc) {
  hold(doc.id, doc);
  kept(storage.saveDocument(doc));
  otherTabs.postMessage([doc.id, doc]);
}

/** Adds a document, and returns its id. */
export function create(fields, files = {}) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
  Object.entries(files).forEach(([name, file]) => attach(id, name, file));
  put({id, created: Date.now(), ...fields});
  return id;
}

/** Replaces the fields that a function gives for a document as it now is, unless it has been removed. */
export function change(id, fieldsOf) {
  if (state.documents[id]) put({...state.documents[id], ...fieldsOf(state.documents[id])});
}

export function remove(id) {
  hold(id, undefined);
  kept(storage.deleteDocument(id));
  otherTabs.postMessage([id]);
}

export const attach = (id, name, file) => kept(storage.saveFile(`${id}/${name}`, file));
export const attachment = (id, name) => storage.loadFile(`${id}/${name}`);

export const documentsOf = (...kinds) =>
  Object.values(state.documents).filter(doc => kinds.includes(doc.kind)).sort((one, other) => other.created - one.created);

export function go(place) {
  update({place: {...state.place, ...place}});
  // A tab comes back to its own place, and a new tab to the latest.
  kept((async () => [sessionStorage, localStorage].forEach(shelf => shelf.setItem('place', JSON.stringify(state.place))))());
}

/** Sets or clears the words on how an action went; the tone is 'good', 'doubt', 'bad' or none. */
export const notify = (where, text, tone) => update({notices: {...state.notices, [where]: text && {text, tone}}});

/**
 * Runs the work of opening a file in a tab. It is given a signal, and a function for its progress. Whatever the user
 * opens next aborts it, and then `use` is never called.
 */
export async function opening(tab, text, work, use) {
  cancelOpening(tab);
  const controller = new AbortController();
  const show = mine => controller.signal.aborted || update({opening: {...state.opening, [tab]: mine}});
  show({controller, text});
  try {
    const outcome = await work(controller.signal, share => show({controller, text, share}));
    if (!controller.signal.aborted) use(outcome);
  } catch (error) {
    if (!controller.signal.aborted) notify(tab, error.message, 'bad');
  }
  show(undefined);
}

export function cancelOpening(tab) {
  state.opening[tab]?.controller.abort();
  update({opening: {...state.opening, [tab]: undefined}});
  notify(tab, undefined);
}

export async function restore() {
  otherTabs.onmessage = ({data: [id, doc]}) => hold(id, doc);
  await kept((async () => {
    const documents = Object.fromEntries((await storage.loadDocuments()).map(doc => [doc.id, doc]));
    state = {...state, documents, place: JSON.parse(sessionStorage.place ?? localStorage.place ?? 'null') ?? state.place};
  })());
}

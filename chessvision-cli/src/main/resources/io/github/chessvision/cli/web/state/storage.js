// The browser's database: documents by their ids, and their files under `id/name`.

/** Of the documents' format. A later one must migrate them in `onupgradeneeded`. */
const VERSION = 1;

const result = request => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

let database;
/** Files that are being written, or that the browser had no room for. */
const unsaved = new Map();

async function write(name, action) {
  const transaction = database.transaction(name, 'readwrite');
  action(transaction.objectStore(name));
  transaction.commit();
  await new Promise((resolve, reject) => Object.assign(transaction, {oncomplete: resolve, onabort: reject}));
}

export async function loadDocuments() {
  const request = indexedDB.open('chessvision', VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore('documents', {keyPath: 'id'});
    request.result.createObjectStore('files');
  };
  database = await result(request);
  return result(database.transaction('documents').objectStore('documents').getAll());
}

export const saveDocument = doc => write('documents', documents => documents.put(doc));

export const deleteDocument = id => Promise.all([
  write('documents', documents => documents.delete(id)),
  write('files', files => files.delete(IDBKeyRange.bound(`${id}/`, `${id}/\uffff`))),
]);

export async function saveFile(key, file) {
  unsaved.set(key, file);
  await write('files', files => files.put(file, key));
  unsaved.delete(key);
}

export const loadFile = async key =>
  unsaved.get(key) ?? (database && result(database.transaction('files').objectStore('files').get(key)));

// The JSON endpoint. A failure is an Error whose message can be shown, with the server's `code`, or else `unreachable`.

export const RETRY_MS = 700;
export const SILENT = 'ChessVision does not answer. Is “chessvision serve” still running?';
const MOST_UPLOAD_GB = 16;

export const pause = ms => new Promise(resolve => setTimeout(resolve, ms));
export const sentence = words => `${words[0].toUpperCase()}${words.slice(1)}.`;

export const queryOf = parameters =>
  String(new URLSearchParams(Object.entries(parameters).filter(([, value]) => value !== undefined && value !== '')));

const unreachable = message => Object.assign(new Error(message), {unreachable: true});

function checked(answer) {
  if (answer.error) throw Object.assign(new Error(sentence(answer.error)), {code: answer.code});
  return answer;
}

export async function call(name, parameters = {}, body = undefined, signal = undefined) {
  return checked(await fetch(`api/${name}?${queryOf(parameters)}`, {method: 'POST', body, signal})
    .then(response => response.json())
    .catch(() => Promise.reject(unreachable(SILENT))));
}

/** Sends a file that may be large. Only XMLHttpRequest tells how far it has got. */
export async function upload(name, parameters, file, signal = undefined, onProgress = () => {}) {
  if (file.size > MOST_UPLOAD_GB * 2 ** 30) throw new Error(`The file is over the limit of ${MOST_UPLOAD_GB} GB.`);
  const request = Object.assign(new XMLHttpRequest(), {responseType: 'json'});
  request.open('POST', `api/${name}?${queryOf(parameters)}`);
  request.upload.onprogress = event => onProgress(event.loaded / (event.total || 1));
  signal?.addEventListener('abort', () => request.abort());
  await new Promise(resolve => {
    request.onloadend = resolve;
    request.send(file);
  });
  if (!request.response) throw unreachable('The upload broke off. Is “chessvision serve” still running, with room on its disk?');
  return checked(request.response);
}

export const blobOf = base64 => new Blob([Uint8Array.from(atob(base64), letter => letter.charCodeAt(0))]);

// What both tabs use: the server's endpoint, status lines and the clipboard.

export const ARROW_KEYS = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};

export const byId = id => document.getElementById(id);

/** Calls the JSON endpoint; throws an Error whose message can be shown. */
export async function call(path, parameters = {}, body = null) {
  let response;
  try {
    response = await fetch(`api/${path}?${new URLSearchParams(parameters)}`, {method: 'POST', body});
  } catch {
    throw new Error('ChessVision does not answer. Is “chessvision serve” still running?');
  }
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error[0].toUpperCase() + answer.error.slice(1) + '.');
  return answer;
}

/** Shows a line of status; the tone is 'good', 'doubt', 'bad' or none. */
export function say(id, text, tone = '') {
  byId(id).textContent = text;
  byId(id).className = `status ${tone}`;
}

export function copyOnClick(button, field) {
  const label = button.textContent;
  button.onclick = async () => {
    field.select();
    // The clipboard API is missing where the page is opened from another device, over plain HTTP.
    if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
    else document.execCommand('copy');
    button.textContent = 'Copied';
    setTimeout(() => button.textContent = label, 1200);
  };
}

export function svg(name, attributes) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  Object.entries(attributes).forEach(([key, value]) => element.setAttribute(key, value));
  return element;
}

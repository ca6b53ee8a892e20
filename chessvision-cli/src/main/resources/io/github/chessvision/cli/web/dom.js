// What the views share.

export const ARROW_KEYS = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};

export const byId = id => document.getElementById(id);
export const count = (number, noun) => `${number} ${noun}${number === 1 ? '' : 's'}`;

/** Sets only the properties that differ, so that a caret stays and a live region is not read out again. */
export function set(element, properties) {
  const target = typeof element === 'string' ? byId(element) : element;
  Object.entries(properties).forEach(([name, value]) => target[name] === value || (target[name] = value));
  return target;
}

export const showIf = (id, condition) => byId(id).toggleAttribute('hidden', !condition);

/** Unlike `disabled`, this leaves the focus on a button that has just done its last. */
export const enableIf = (id, condition) => set(id, {ariaDisabled: String(!condition)});

export const onClick = (id, action) => byId(id).onclick = event => byId(id).ariaDisabled === 'true' ? event.preventDefault() : void action();

/** Shows a line of status; the tone is 'good', 'doubt', 'bad' or none. */
export const say = (id, {text = '', tone = ''} = {}) => set(id, {textContent: text, className: `status ${tone}`});

/** Gives an element a child for each set of properties, reusing those that it has, so that the focus stays. */
export function fill(id, tag, items) {
  const parent = byId(id);
  while (parent.children.length > items.length) parent.lastChild.remove();
  items.forEach((item, index) => set(parent.children[index] ?? parent.appendChild(document.createElement(tag)), item));
}

/** Fills a select from pairs of a value and its words. */
export function offer(id, options, chosen = '') {
  fill(id, 'option', options.map(([value, textContent]) => ({textContent, value: String(value)})));
  set(id, {value: String(chosen)});
}

/** Scrolls a list, but not the page, to a child that has just become the chosen one. */
export function reveal(id, child, key) {
  const list = byId(id);
  if (!child || !list.clientWidth || list.dataset.revealed === key) return;
  list.dataset.revealed = key;
  list.scrollTo(child.offsetLeft - (list.clientWidth - child.offsetWidth) / 2, child.offsetTop - (list.clientHeight - child.offsetHeight) / 2);
}

export function showProgress(id, share) {
  showIf(id, share !== undefined);
  set(id, {value: share ?? 0});
}

export function onFile(button, input, action) {
  onClick(button, () => byId(input).click());
  byId(input).onchange = event => {
    if (event.target.files.length) action(event.target.files[0]);
    event.target.value = '';
  };
}

/** Makes a button copy the text that a function promises, if it gives one. */
export function copyOnClick(id, textOf) {
  const button = byId(id);
  const label = button.textContent;
  onClick(id, async () => {
    const text = await textOf();
    if (!text) return;
    const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false) || copyByCommand(text);
    button.textContent = copied ? 'Copied' : 'Not copied';
    setTimeout(() => button.textContent = label, 1200);
  });
}

/** The clipboard API is missing where the page is opened from another device, over plain HTTP. */
function copyByCommand(text) {
  const focused = document.activeElement;
  const field = document.body.appendChild(set(document.createElement('textarea'), {value: text, readOnly: true, className: 'unseen'}));
  field.select();
  const copied = document.execCommand('copy');
  field.remove();
  focused.focus();
  return copied;
}

export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], {type: 'application/octet-stream'}));
  set(document.createElement('a'), {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const pgnName = name => `${name.replace(/\.\w{2,4}$/, '')}.pgn`;

export function svg(name, attributes) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  Object.entries(attributes).forEach(([key, value]) => element.setAttribute(key, value));
  return element;
}

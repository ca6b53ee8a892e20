// The user's picture, with the reading drawn on it in perspective and corners that can be dragged.
import {arrow, pieceUrl} from '../board.js';
import {ARROW_KEYS, set, svg} from '../dom.js';

/** How long after the last arrow key a corner counts as dropped. */
const KEY_PAUSE_MS = 400;

/** The sine of the least angle at a corner. Nearer to a triangle, the grid's far squares shrink to nothing. */
const LEAST_BEND = .17;

/** The least side of a board, in the picture's pixels. */
const LEAST_SIDE = 16;

/** Returns the map from the grid, one unit a square, to the picture. */
function projection([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const [sumX, sumY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2) || 1;
  const g = (sumX * (y3 - y2) - sumY * (x3 - x2)) / area;
  const h = (sumY * (x1 - x2) - sumX * (y1 - y2)) / area;
  return (file, row) => {
    const [u, v] = [file / 8, row / 8];
    const w = g * u + h * v + 1;
    return [((x1 - x0 + g * x1) * u + (x3 - x0 + h * x3) * v + x0) / w, ((y1 - y0 + g * y1) * u + (y3 - y0 + h * y3) * v + y0) / w];
  };
}

/** Whether corners run clockwise round a convex shape. */
const encloseBoard = corners => corners.every(([x, y], index) => {
  const [next, last] = [1, 3].map(step => corners[(index + step) % 4]).map(([a, b]) => [a - x, b - y]);
  return Math.hypot(...next) >= LEAST_SIDE && next[0] * last[1] - next[1] * last[0] > LEAST_BEND * Math.hypot(...next) * Math.hypot(...last);
});

/** Returns the box round some points, widened by a share of its size: left, top, width, height. */
export function boxAround(points, margin = 0) {
  const [[left, width], [top, height]] = [0, 1].map(axis => {
    const values = points.map(point => point[axis]);
    const size = Math.max(...values) - Math.min(...values);
    return [Math.min(...values) - margin * size, size * (1 + 2 * margin)];
  });
  return [left, top, width, height];
}

function marks({corners, pieces, doubtful, move}) {
  const project = projection(corners);
  const cells = [];
  const badges = [];
  pieces.forEach((piece, square) => {
    const [x, y] = [square % 8, square >> 3];
    const outline = [project(x, y), project(x + 1, y), project(x + 1, y + 1), project(x, y + 1)];
    cells.push(svg('polygon', {class: doubtful.includes(square) ? 'cell doubtful' : 'cell', points: outline.join(' ')}));
    if (!piece) return;
    const size = .3 * Math.hypot(outline[2][0] - outline[0][0], outline[2][1] - outline[0][1]);
    const [left, top] = project(x + .5, y + .5);
    badges.push(
      svg('circle', {class: 'badge', cx: left + size / 2, cy: top + size / 2, r: size / 2}),
      svg('image', {href: pieceUrl(piece), x: left + .08 * size, y: top + .05 * size, width: .84 * size, height: .84 * size}));
  });
  // Doubtful squares come last, so that their neighbours' outlines do not cover theirs.
  cells.sort((one, other) => one.classList.length - other.classList.length);
  return [...cells, ...badges, ...move ? [arrow(move, project)] : []];
}

export class Overlay {
  #element;
  #drawing = svg('svg', {'aria-hidden': true});
  #image = svg('image', {preserveAspectRatio: 'none'});
  #marks = svg('g', {});
  #handles;
  #actions;
  #shown;
  #drawn;

  /** `actions` has `choose(index)`, and `grab()`, which returns the functions `move(corners)` and `drop()`. */
  constructor(element, actions) {
    this.#element = element;
    this.#actions = actions;
    this.#handles = [0, 1, 2, 3].map(corner => this.#handle(corner));
    this.#drawing.append(this.#image, this.#marks);
    this.#drawing.onclick = ({target}) => target.dataset.board && actions.choose(+target.dataset.board);
    element.append(this.#drawing, ...this.#handles);
  }

  /** A handle is HTML, since browsers do not heed `touch-action` on the shapes of an SVG. */
  #handle(corner) {
    const handle = set(document.createElement('button'), {className: 'handle'});
    let held;
    let pause;
    const grab = () => held ??= {...this.#actions.grab(), from: this.#shown.handles[corner]};
    const moveBy = (across, down) => {
      const [left, top, width, height] = this.#shown.box;
      const scale = width / this.#element.clientWidth;
      const within = (value, least, span) => Math.max(least, Math.min(least + span, value));
      const to = [within(held.from[0] + scale * across, left, width), within(held.from[1] + scale * down, top, height)];
      const corners = this.#shown.handles.with(corner, to);
      if (encloseBoard(corners) || !encloseBoard(this.#shown.handles)) held.move(corners);
    };
    const drop = () => {
      clearTimeout(pause);
      held?.drop();
      held = undefined;
    };
    handle.onpointerdown = event => {
      drop();
      handle.setPointerCapture(event.pointerId);
      grab().pointer = [event.pageX, event.pageY];
    };
    handle.onpointermove = event => held?.pointer && moveBy(event.pageX - held.pointer[0], event.pageY - held.pointer[1]);
    handle.onpointerup = handle.onpointercancel = handle.onblur = drop;
    handle.onkeydown = event => {
      if (!ARROW_KEYS[event.key]) return;
      event.preventDefault();
      grab().from = this.#shown.handles[corner];
      moveBy(...ARROW_KEYS[event.key].map(step => step * (event.shiftKey ? 10 : 1)));
      clearTimeout(pause);
      pause = setTimeout(drop, KEY_PAUSE_MS);
    };
    return handle;
  }

  /** `box` is the part of the picture in view, `board` the chosen one, and `others` have an `index` and `corners`. */
  show(shown) {
    this.#shown = shown;
    const {picture, box, board, others, handles, spin} = shown;
    const [left, top, width, height] = box;
    if (this.#image.href.baseVal !== picture.url) {
      Object.entries({href: picture.url, width: picture.width, height: picture.height}).forEach(([name, value]) => this.#image.setAttribute(name, value));
    }
    this.#drawing.setAttribute('viewBox', box.join(' '));
    this.#element.style.setProperty('--ratio', width / height);
    const drawn = JSON.stringify([board, others]);
    if (drawn !== this.#drawn) {
      this.#drawn = drawn;
      this.#marks.replaceChildren(
        ...others.map(other => svg('polygon', {class: other.doubtful ? 'other doubt' : 'other', points: other.corners.join(' '), 'data-board': other.index})),
        ...others.length ? [svg('polygon', {class: 'chosen', points: board.corners.join(' ')})] : [],
        ...marks(board));
    }
    this.#handles.forEach((handle, corner) => {
      set(handle, {hidden: !handles, ariaLabel: `Corner at ${['a8', 'h8', 'h1', 'a1'][(corner + spin) % 4]}; arrow keys move it`});
      if (!handles) return;
      handle.style.left = `${100 * (handles[corner][0] - left) / width}%`;
      handle.style.top = `${100 * (handles[corner][1] - top) / height}%`;
    });
  }
}

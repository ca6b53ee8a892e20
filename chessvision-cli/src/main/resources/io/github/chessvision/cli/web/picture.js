// The user's picture, with the reading drawn on it in perspective and corners that can be dragged.
import {arrow, pieceUrl} from './board.js';
import {ARROW_KEYS, svg} from './common.js';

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

export class Picture {
  #element;
  #image = svg('image', {preserveAspectRatio: 'none'});
  #marks = svg('g', {'aria-hidden': true});
  #handles;
  #state;
  #step = 1;

  /** `onCorners` is called once the user has finished moving a corner. */
  constructor(element, onCorners) {
    this.#element = element;
    this.#handles = ['a8', 'h8', 'h1', 'a1'].map((name, corner) => this.#handle(name, corner, onCorners));
    element.append(this.#image, this.#marks, ...this.#handles);
  }

  #handle(name, corner, onCorners) {
    const handle = svg('circle', {class: 'handle', tabindex: 0, role: 'button', 'aria-label': `Corner at ${name}; arrow keys move it`});
    let pause;
    let moved = false;
    const moveTo = (x, y) => {
      moved = true;
      this.#state.corners[corner] = [x, y];
      this.show(this.#state);
    };
    const finish = () => {
      if (moved) onCorners();
      moved = false;
    };
    handle.onpointerdown = event => handle.setPointerCapture(event.pointerId);
    handle.onpointermove = event => {
      if (!handle.hasPointerCapture(event.pointerId)) return;
      const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.#element.getScreenCTM().inverse());
      moveTo(at.x, at.y);
    };
    handle.onpointerup = finish;
    handle.onkeydown = event => {
      const [across, down] = ARROW_KEYS[event.key] ?? [];
      if (across === undefined) return;
      event.preventDefault();
      const step = this.#step * (event.shiftKey ? 10 : 1);
      moveTo(this.#state.corners[corner][0] + across * step, this.#state.corners[corner][1] + down * step);
      clearTimeout(pause);
      pause = setTimeout(finish, 400);
    };
    return handle;
  }

  load({url, width, height}) {
    this.#element.removeAttribute('hidden');
    this.#element.setAttribute('viewBox', `0 0 ${width} ${height}`);
    Object.entries({href: url, width, height}).forEach(([key, value]) => this.#image.setAttribute(key, value));
    this.#step = 1 / (this.#element.getScreenCTM()?.a || 1);
    this.#handles.forEach(handle => handle.setAttribute('r', 12 * this.#step));
  }

  show(state) {
    this.#state = state;
    const project = projection(state.corners);
    const cells = [];
    const badges = [];
    state.pieces.forEach((piece, square) => {
      const [x, y] = [square % 8, square >> 3];
      const outline = [project(x, y), project(x + 1, y), project(x + 1, y + 1), project(x, y + 1)];
      cells.push(svg('polygon', {class: state.doubtful.includes(square) ? 'cell doubtful' : 'cell', points: outline.join(' ')}));
      if (!piece) return;
      const size = .33 * Math.hypot(outline[2][0] - outline[0][0], outline[2][1] - outline[0][1]);
      const [left, top] = project(x + .5, y + .5);
      badges.push(
        svg('circle', {class: 'badge', cx: left + size / 2, cy: top + size / 2, r: size / 2}),
        svg('image', {href: pieceUrl(piece), x: left + .08 * size, y: top + .05 * size, width: .84 * size, height: .84 * size}));
    });
    // Doubtful squares come last, so that their neighbours' outlines do not cover theirs.
    cells.sort((one, other) => one.classList.length - other.classList.length);
    this.#marks.replaceChildren(...cells, ...badges, ...state.move ? [arrow(state.move, project)] : []);
    this.#handles.forEach((handle, corner) => {
      handle.setAttribute('cx', state.corners[corner][0]);
      handle.setAttribute('cy', state.corners[corner][1]);
    });
  }
}

// A diagram. Squares are numbered as in a FEN, a8 first, and hold a FEN letter or ''.
import {ARROW_KEYS, svg} from './dom.js';

export const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR';
const NAMES = {k: 'king', q: 'queen', r: 'rook', b: 'bishop', n: 'knight', p: 'pawn'};
const isWhite = piece => piece < 'a';

export const squareName = square => 'abcdefgh'[square % 8] + (8 - (square >> 3));
export const squareOf = name => 'abcdefgh'.indexOf(name[0]) + 8 * (8 - name[1]);
export const pieceName = piece => piece ? `${isWhite(piece) ? 'white' : 'black'} ${NAMES[piece.toLowerCase()]}` : 'empty';
export const pieceUrl = piece => `pieces/${isWhite(piece) ? 'w' : 'b'}${piece.toUpperCase()}.svg`;

export const piecesOf = placement =>
  [...placement.replaceAll('/', '')].flatMap(letter => letter <= '8' ? Array(+letter).fill('') : letter);

export const placementOf = pieces =>
  pieces.map(piece => piece || '1').join('').match(/.{8}/g).join('/').replace(/1+/g, run => run.length);

/** Draws a move's arrow; `project` takes a point of the grid, one unit a square, to the drawing. */
export function arrow(move, project) {
  const [from, to] = [move.slice(0, 2), move.slice(2, 4)].map(squareOf).map(square => [square % 8 + .5, (square >> 3) + .5]);
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [cos, sin] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const neck = length - .42;
  const outline = [[.25, .09], [neck, .09], [neck, .26], [length, 0], [neck, -.26], [neck, -.09], [.25, -.09]];
  const points = outline.map(([x, y]) => project(from[0] + x * cos - y * sin, from[1] + x * sin + y * cos));
  return svg('polygon', {class: 'arrow', points: points.join(' ')});
}

export class Board {
  #cells;
  #layer = svg('svg', {viewBox: '0 0 8 8', 'aria-hidden': true});
  #flipped = false;

  /** With `onSelect`, the squares are buttons that report clicks and arrow keys. */
  constructor(element, onSelect) {
    this.#cells = Array.from({length: 64}, () => document.createElement(onSelect ? 'button' : 'div'));
    element.append(...this.#cells, this.#layer);
    if (!onSelect) return;
    this.#cells.forEach((cell, at) => {
      cell.onclick = () => onSelect(this.#squareAt(at));
      cell.onkeydown = event => {
        const [across, down] = ARROW_KEYS[event.key] ?? [];
        if (across === undefined) return;
        event.preventDefault();
        const next = (at + across + 8) % 8 + 8 * (((at >> 3) + down + 8) % 8);
        onSelect(this.#squareAt(next));
        this.#cells[next].focus();
      };
    });
  }

  #squareAt(at) {
    return this.#flipped ? 63 - at : at;
  }

  show({pieces, flipped = false, doubtful = [], selected, move}) {
    this.#flipped = flipped;
    this.#cells.forEach((cell, at) => {
      const square = this.#squareAt(at);
      const name = squareName(square);
      cell.className = 'square';
      cell.classList.toggle('dark', (square + (square >> 3)) % 2 === 1);
      cell.classList.toggle('doubtful', doubtful.includes(square));
      cell.classList.toggle('selected', square === selected);
      cell.style.backgroundImage = pieces[square] ? `url(${pieceUrl(pieces[square])})` : '';
      cell.tabIndex = square === selected ? 0 : -1;
      cell.ariaLabel = `${name}, ${pieceName(pieces[square])}${doubtful.includes(square) ? ', doubtful' : ''}`;
      Object.assign(cell.dataset, {square: name, rank: at % 8 ? '' : name[1], file: at < 56 ? '' : name[0]});
    });
    this.#layer.replaceChildren(...move ? [arrow(move, (x, y) => flipped ? [8 - x, 8 - y] : [x, y])] : []);
  }
}

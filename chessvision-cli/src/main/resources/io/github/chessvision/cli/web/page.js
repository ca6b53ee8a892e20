// The tabs, and files that are dropped or pasted anywhere on the page.
import {byId} from './common.js';
import {followFile} from './game.js';
import {read} from './position.js';

const PANELS = ['position', 'game'];

function open(panel) {
  for (const other of PANELS) {
    byId(other).hidden = other !== panel;
    byId(`${other}-tab`).ariaSelected = other === panel;
  }
}

function take(event, files) {
  document.body.classList.remove('dragging');
  if (!files.length) return;
  event.preventDefault();
  const isVideo = files[0].type.startsWith('video/');
  open(isVideo ? 'game' : 'position');
  (isVideo ? followFile : read)(files[0]);
}

PANELS.forEach(panel => byId(`${panel}-tab`).onclick = () => open(panel));
addEventListener('paste', event => take(event, event.clipboardData.files));
addEventListener('drop', event => take(event, event.dataTransfer.files));
addEventListener('dragover', event => {
  event.preventDefault();
  document.body.classList.add('dragging');
});
addEventListener('dragleave', () => document.body.classList.remove('dragging'));

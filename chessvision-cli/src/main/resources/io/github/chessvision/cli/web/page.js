// The tabs, and files that are dropped or pasted anywhere on the page.
import {byId, set, showIf} from './dom.js';
import {openFile as openFootage} from './game/footage-view.js';
import './game/review-view.js';
import {openFile as openPicture} from './position/picture-view.js';
import './position/profile-view.js';
import {go, restore, state, update, watch} from './state/store.js';

const TABS = ['position', 'game'];

watch(function draw() {
  for (const tab of TABS) {
    showIf(tab, tab === state.place.tab);
    set(`${tab}-tab`, {ariaSelected: String(tab === state.place.tab)});
  }
  showIf('unsaved', state.unsaved);
});

/** A GIF that loops has a block that says so. */
async function isFootage(file) {
  if (file.type === 'image/gif') return state.place.tab === 'game' || (await file.slice(0, 1024).text()).includes('NETSCAPE2.0');
  return file.type.startsWith('video/') || /\.(mkv|mov|avi|m2?ts|ts)$/i.test(file.name);
}

async function take(event, [file]) {
  document.body.classList.remove('dragging');
  if (!file) return;
  event.preventDefault();
  const footage = await isFootage(file);
  go({tab: footage ? 'game' : 'position'});
  (footage ? openFootage : openPicture)(file);
}

await restore();

TABS.forEach(tab => byId(`${tab}-tab`).onclick = () => go({tab}));
addEventListener('paste', event => take(event, event.clipboardData.files));
addEventListener('drop', event => take(event, event.dataTransfer.files));
addEventListener('dragover', event => {
  event.preventDefault();
  document.body.classList.add('dragging');
});
addEventListener('dragleave', () => document.body.classList.remove('dragging'));
addEventListener('keydown', event => {
  if (event.key !== 'z' || !(event.ctrlKey || event.metaKey) || event.target.matches('textarea, input:not([type])')) return;
  byId(state.place.tab === 'game' ? 'undo-game' : 'undo').click();
});
addEventListener('beforeunload', event => (state.camera || state.opening.game || state.unsaved) && event.preventDefault());
update();

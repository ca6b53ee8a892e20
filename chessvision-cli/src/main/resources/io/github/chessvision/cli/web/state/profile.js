// The user's chess set. The page keeps its profile, and gives it again to a server that has lost it.
import {blobOf, call} from './server.js';
import {notify, put, remove, state} from './store.js';

export const profile = () => state.documents.profile;

/** Makes a call with the profile's id, or with undefined if there is no profile. */
export async function withProfile(send) {
  const set = profile();
  try {
    return await send(set?.server);
  } catch (error) {
    if (error.code !== 'no_profile') throw error;
    return send((await call('profile', {}, set.file)).profile);
  }
}

async function adopt(learning) {
  notify('profile', 'Learning…');
  try {
    const {profile: server, photos, file} = await learning();
    put({id: 'profile', kind: 'profile', server, photos, file});
    notify('profile', undefined);
  } catch (error) {
    notify('profile', error.message, 'bad');
  }
}

/** Learns from a photo, which shows the starting position unless `shown` has a `fen`, and may have `corners`. */
export const learn = (photo, shown = {}) => adopt(async () => {
  const answer = await withProfile(async id => call('calibrate', {...shown, profile: id}, await photo));
  return {...answer, file: blobOf(answer.file)};
});

export const openProfile = file => adopt(async () => ({...await call('profile', {}, file), file: new Blob([await file.arrayBuffer()])}));

export function forgetProfile() {
  remove('profile');
  notify('profile', undefined);
}

// What follows from the state but takes time to learn. A view asks each time it draws, by a key that holds all that
// the answer depends on. So an answer that comes late, or belongs to an earlier position, is never shown.
import {RETRY_MS, call} from './server.js';
import {update} from './store.js';

const MOST_ANSWERS = 60;
const answers = new Map();

/** Returns `{value}`, `{error}` or, so far, neither; and always `ready`, the promise of the same. */
export function ask(question, find) {
  const key = JSON.stringify(question);
  const answer = answers.get(key) ?? seek({}, find);
  answers.delete(key);
  answers.set(key, answer);
  if (answers.size > MOST_ANSWERS) answers.delete(answers.keys().next().value);
  if (answer.stale) seek(answer, find);
  return answer;
}

function seek(answer, find) {
  answer.stale = false;
  answer.ready = find().then(value => ({value, error: undefined}), error => ({error})).then(outcome => {
    Object.assign(answer, outcome);
    update();
    if (outcome.error?.unreachable) setTimeout(() => {
      answer.stale = true;
      update();
    }, RETRY_MS);
    return answer;
  });
  return answer;
}

export const askServer = (name, parameters, body) => ask([name, parameters, body], () => call(name, parameters, body));

// The keyboard, and the pad that stands in for it under a finger or a mouse.
import { FIRE, LEFT, RIGHT, THRUST } from './rules.js';

const KEYS: Record<string, number | undefined> = {
  ArrowLeft: LEFT,
  ArrowRight: RIGHT,
  ArrowUp: THRUST,
  KeyA: LEFT,
  KeyD: RIGHT,
  KeyW: THRUST,
  Space: FIRE,
};

/** The button under each key and pointer that is down. Two of them may hold the same one. */
const held = new Map<string | number, number>();
let pressed = 0;

/** The buttons for one tick: those held now, and any that were tapped since the last call. */
export function takeButtons(): number {
  const buttons = [...held.values()].reduce((all, button) => all | button, pressed);
  pressed = 0;
  return buttons;
}

function press(source: string | number, key: string | undefined, event: Event): void {
  const button = key && KEYS[key];
  if (!button) return;
  held.set(source, button);
  pressed |= button;
  event.preventDefault();
}

window.onkeydown = (event) => {
  if (!event.ctrlKey && !event.metaKey && !event.altKey) press(event.code, event.code, event);
};
window.onkeyup = (event) => {
  if (held.delete(event.code)) event.preventDefault(); // or Space would click the button too
};
for (const key of document.querySelectorAll<HTMLElement>('[data-key]')) {
  key.onpointerdown = (event) => press(event.pointerId, key.dataset.key, event);
  key.oncontextmenu = (event) => event.preventDefault(); // a long touch would open it
}
window.onpointerup = window.onpointercancel = (event) => void held.delete(event.pointerId);
window.onblur = () => held.clear();

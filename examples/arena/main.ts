// The page: joins the game, reads the keyboard, and shows the world and the figures.
import { Fix128, Vec2 } from 'samebits';
import { COLOURS, draw } from './draw.js';
import { FIRE, LEFT, RIGHT, THRUST } from './rules.js';
import { Session } from './session.js';

const KEYS: Record<string, number | undefined> = {
  ArrowLeft: LEFT,
  ArrowRight: RIGHT,
  ArrowUp: THRUST,
  KeyA: LEFT,
  KeyD: RIGHT,
  KeyW: THRUST,
  Space: FIRE,
};

const element = (id: string) => document.getElementById(id) as HTMLElement;
const hex = (checksum: bigint) => checksum.toString(16).padStart(16, '0');

function showFigures({ check, counts, desync, confirmed, seat }: Session): void {
  const figures = { tick: check.tick, ours: hex(check.ours), theirs: hex(check.theirs), ...counts };
  for (const [id, value] of Object.entries(figures)) element(id).textContent = String(value);
  document.body.classList.toggle('desync', check.ours !== check.theirs);
  if (desync) {
    const repair = desync.repaired
      ? `repaired from the snapshot of tick ${desync.repaired}`
      : 'waiting for a snapshot';
    element('status').textContent = `Desync at tick ${desync.tick}, ${repair}.`;
  }

  const scores = element('scores') as HTMLTableSectionElement;
  scores.replaceChildren();
  confirmed.ships.forEach(({ input, score, shots, hits, loot }, i) => {
    if (!input) return;
    const row = scores.insertRow();
    row.style.color = COLOURS[i];
    for (const value of [i === seat ? 'You' : `Player ${i + 1}`, score, shots, hits, loot])
      row.insertCell().textContent = String(value);
  });
}

/** Moves our ship by 2^-64 of a pixel, behind the server's back. */
function flipBit(session: Session): void {
  const { tick, ships } = session.confirmed;
  const { body } = ships[session.seat];
  body.position = new Vec2(Fix128.fromRaw(body.position.x.toRaw() ^ 1n), body.position.y);
  session.replay();
  element('flipped').textContent = `Flipped a bit at tick ${tick}.`;
}

function play(socket: WebSocket, snapshot: Uint8Array): void {
  const session = new Session(snapshot, (message) => socket.send(message));
  socket.onmessage = ({ data }) => session.receive(new Uint8Array(data));
  element('status').textContent = 'Open this page in another window to add a player.';
  element('flip').onclick = () => flipBit(session);

  const onKey = (event: KeyboardEvent) => {
    const button = KEYS[event.code];
    if (!button) return;
    if (event.type === 'keyup') session.buttons &= ~button;
    else if (event.ctrlKey || event.metaKey || event.altKey) return;
    else session.buttons |= button;
    event.preventDefault();
  };
  addEventListener('keydown', onKey);
  addEventListener('keyup', onKey);
  addEventListener('blur', () => {
    session.buttons = 0;
  });

  let before: number | undefined;
  requestAnimationFrame(function animate(now) {
    if (socket.readyState !== WebSocket.OPEN) return;
    const fraction = session.advance((now - (before ?? now)) / 1000);
    before = now;
    draw(element('game') as HTMLCanvasElement, session.predicted, fraction, session.seat);
    showFigures(session);
    requestAnimationFrame(animate);
  });
}

const socket = new WebSocket(`ws://${location.host}/`);
socket.binaryType = 'arraybuffer';
socket.onmessage = ({ data }) => play(socket, new Uint8Array(data));
socket.onclose = ({ reason }) => {
  element('status').textContent = `Disconnected${reason && `: ${reason}`}. Reload to join again.`;
  document.body.className = 'closed';
};

// The page: joins the game, joins it again when cut off, and shows each frame.
import { selfTest } from 'samebits';
import { takeButtons } from './controls.js';
import { draw } from './draw.js';
import { element, showOffline, showSession } from './panel.js';
import { Session } from './session.js';

function play(socket: WebSocket, snapshot: Uint8Array, greeting: string): void {
  const session = new Session(snapshot, (message) => socket.send(message), takeButtons);
  socket.onmessage = ({ data }) => session.receive(new Uint8Array(data));
  element('flip').onclick = () => session.flipBit();

  let before: number | undefined;
  requestAnimationFrame(function animate(now) {
    if (socket.readyState !== WebSocket.OPEN) return;
    const fraction = session.advance((now - (before ?? now)) / 1000);
    before = now;
    draw(element('game') as HTMLCanvasElement, session.predicted, fraction, session.seat);
    if (session.silence > 1) showOffline('The server is not answering. Waiting for it…');
    else if (session.counts.compared > 0) showSession(session, greeting);
    requestAnimationFrame(animate);
  });
}

/** Asks by HTTP, as browsers delay a WebSocket ever longer after each one that fails. */
async function serverIsUp(): Promise<void> {
  do await new Promise((resolve) => setTimeout(resolve, 1000));
  while (!(await fetch('/', { cache: 'no-store' }).catch(() => false)));
}

function join(greeting: string): void {
  const socket = new WebSocket(`ws://${location.host}/`);
  socket.binaryType = 'arraybuffer';
  socket.onmessage = ({ data }) => play(socket, new Uint8Array(data), greeting);
  socket.onclose = async ({ reason }) => {
    const why = reason || 'no connection to the server';
    showOffline(`Disconnected: ${why}. Trying again…`);
    await serverIsUp();
    join(`Joined again after being cut off: ${why}.`);
  };
}

selfTest(); // if the library cannot run here, this throws before we have taken a seat
join('Open this page in another window to add a player.');

// Moving the map with a mouse, fingers or keys.

/** Pixels from the middle of the canvas. */
export type Offset = { x: number; y: number };

export type Moves = {
  /** Moves the camera by pixels. */
  pan(dx: number, dy: number): void;
  /** The tile at `fixed` stays where it is. */
  zoom(factor: number, fixed: Offset): void;
};

const STRIDE = 48;
const MIDDLE = { x: 0, y: 0 };

export function listen(canvas: HTMLCanvasElement, { pan, zoom }: Moves): void {
  function offsetOf(x: number, y: number): Offset {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return { x: x - left - width / 2, y: y - top - height / 2 };
  }

  const pointers = new Map<number, PointerEvent>();
  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => pointers.delete(event.pointerId);
  canvas.onpointermove = (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    pointers.set(event.pointerId, event);
    pan((last.x - event.x) / pointers.size, (last.y - event.y) / pointers.size);
    const other = [...pointers.values()].find((pointer) => pointer !== event);
    if (!other) return;
    const gap = ({ x, y }: PointerEvent) => Math.hypot(x - other.x, y - other.y) || 1;
    zoom(gap(event) / gap(last), offsetOf((event.x + other.x) / 2, (event.y + other.y) / 2));
  };
  canvas.onwheel = (event) => {
    event.preventDefault();
    zoom(2 ** (-event.deltaY / 300), offsetOf(event.x, event.y));
  };

  const keys: Record<string, (() => void) | undefined> = {
    ArrowLeft: () => pan(-STRIDE, 0),
    ArrowRight: () => pan(STRIDE, 0),
    ArrowUp: () => pan(0, -STRIDE),
    ArrowDown: () => pan(0, STRIDE),
    '+': () => zoom(1.25, MIDDLE),
    '=': () => zoom(1.25, MIDDLE), // + without Shift
    '-': () => zoom(0.8, MIDDLE),
  };
  window.onkeydown = (event) => {
    const move = keys[event.key];
    const forBrowser = event.ctrlKey || event.metaKey || event.altKey;
    if (!move || forBrowser || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    move();
  };
}

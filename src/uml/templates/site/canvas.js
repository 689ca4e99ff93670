// Fitting, zooming and dragging the picture.

const canvas = $("canvas");
const sheet = $("sheet");
const camera = { x: 0, y: 0, scale: 1 };
const MARGIN = 16;
// At a smaller scale than this, text is hard to read.
const READABLE = 0.7;

function moveTo(x, y, scale) {
  Object.assign(camera, { x, y, scale });
  sheet.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
}

const wholePicture = () => ({ x: 0, y: 0, width: sheet.offsetWidth, height: sheet.offsetHeight });
const scaleToFit = ({ width, height }) =>
  Math.min(1, (canvas.clientWidth - 2 * MARGIN) / width, (canvas.clientHeight - 2 * MARGIN) / height);

// Puts `area` in the middle. If it is too large for that, its top left corner is shown, because its
// text starts there.
function centre(area, scale) {
  const left = Math.max(MARGIN, (canvas.clientWidth - area.width * scale) / 2);
  const top = Math.max(MARGIN, (canvas.clientHeight - area.height * scale) / 2);
  moveTo(left - area.x * scale, top - area.y * scale, scale);
}

const fit = () => centre(wholePicture(), scaleToFit(wholePicture()));

// Shows the chosen box at a readable size, with its chosen member if it has one.
function bringIntoView() {
  for (const text of sheet.querySelectorAll("text[transform]")) text.removeAttribute("transform");
  const box = sheet.querySelector("g.chosen");
  if (!box || scaleToFit(wholePicture()) >= READABLE) return fit();
  const area = box.getBBox();
  const whole = scaleToFit(area);
  const scale = whole >= READABLE / 1.5 ? whole : READABLE;
  centre(area, scale);
  if (area.width * scale > canvas.clientWidth) moveHeadingLeft(box, area);

  const row = box.querySelector("text.chosen")?.getBBox();
  if (!row) return;
  const isOffRight = camera.x + (row.x + row.width) * scale > canvas.clientWidth;
  const isOffBottom = camera.y + (row.y + 3 * row.height) * scale > canvas.clientHeight;
  moveTo(isOffRight ? 2 * MARGIN - row.x * scale : camera.x, isOffBottom ? canvas.clientHeight / 2 - row.y * scale : camera.y, scale);
}

// A heading is in the middle of its box, which is out of sight if the box is wide.
function moveHeadingLeft(box, area) {
  const band = box.querySelectorAll("rect")[1].getBBox();
  for (const text of box.querySelectorAll("text")) {
    const { x, y } = text.getBBox();
    if (y < band.y + band.height) text.setAttribute("transform", `translate(${area.x + 10 - x})`);
  }
}

// The point at `x` and `y` of the canvas stays where it is.
function zoom(factor, x = canvas.clientWidth / 2, y = canvas.clientHeight / 2) {
  const scale = Math.min(4, Math.max(scaleToFit(wholePicture()) / 2, camera.scale * factor));
  const change = scale / camera.scale;
  moveTo(x - (x - camera.x) * change, y - (y - camera.y) * change, scale);
}

const pan = (right, down) => moveTo(camera.x + right, camera.y + down, camera.scale);

function onCanvas(event) {
  const { left, top } = canvas.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

// One pointer drags, and two pinch.
const pointers = new Map();
let dragged = 0;
canvas.addEventListener("pointerdown", (event) => {
  pointers.set(event.pointerId, onCanvas(event));
  dragged = 0;
});
addEventListener("pointermove", (event) => {
  const [before, now] = [pointers.get(event.pointerId), onCanvas(event)];
  if (!before) return;
  const other = [...pointers.values()].find((point) => point !== before);
  const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  if (other) zoom(distance(now, other) / Math.max(1, distance(before, other)), other.x, other.y);
  else pan(now.x - before.x, now.y - before.y);
  dragged += distance(now, before);
  pointers.set(event.pointerId, now);
});
for (const name of ["pointerup", "pointercancel"]) {
  addEventListener(name, (event) => pointers.delete(event.pointerId));
}
canvas.addEventListener("wheel", (event) => {
  event.preventDefault();
  const { x, y } = onCanvas(event);
  zoom(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), x, y);
}, { passive: false });

const KEYS = new Map([
  ["ArrowLeft", () => pan(60, 0)], ["ArrowRight", () => pan(-60, 0)],
  ["ArrowUp", () => pan(0, 60)], ["ArrowDown", () => pan(0, -60)],
  ["+", () => zoom(1.25)], ["=", () => zoom(1.25)], ["-", () => zoom(0.8)], ["0", fit],
]);
canvas.addEventListener("keydown", (event) => {
  if (!KEYS.has(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  KEYS.get(event.key)();
});
$("in").onclick = KEYS.get("+");
$("out").onclick = KEYS.get("-");
$("fit").onclick = fit;

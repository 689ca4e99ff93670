// Uses the site in a frame as a person would, and prints what is on the screen after each step.

const frame = document.querySelector("iframe");
const page = () => frame.contentDocument;
const pause = () => new Promise((resume) => setTimeout(resume, 300));

// The middle of `thing`, if that is on the screen and nothing covers it.
function spotOf(thing) {
  const { x, y, width, height } = thing.getBoundingClientRect();
  const spot = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true };
  const top = page().elementFromPoint(spot.clientX, spot.clientY);
  return height > 0 && thing.contains(top) ? spot : null;
}
const withText = (selector, text) => [...page().querySelectorAll(selector)].filter((it) => it.textContent.startsWith(text));
const heading = (name) => withText("#sheet text[font-weight]", name).find((it) => it.textContent === name);

async function click(thing) {
  const spot = spotOf(thing);
  if (!spot) throw new Error(`${thing.textContent} is not on the screen`);
  thing.dispatchEvent(new PointerEvent("pointerdown", spot));
  thing.dispatchEvent(new PointerEvent("pointerup", spot));
  thing.dispatchEvent(new MouseEvent("click", spot));
  await pause();
}
async function press(key) {
  page().activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  await pause();
}
async function look(text) {
  await press("/");
  page().activeElement.value = text;
  page().activeElement.dispatchEvent(new Event("input"));
  await press("Enter");
}

const lines = [];
function report(step, name) {
  const box = heading(name);
  const isReadable = box && spotOf(box) && box.getBoundingClientRect().height >= 10;
  const about = page().querySelector("#panel h2");
  lines.push(`${step}: ${frame.contentWindow.location.hash} ${isReadable ? "shows" : "hides"} ${name}, about ${spotOf(about) && about.textContent}`);
}

async function visit() {
  await pause();
  report("open", "zoo");
  await click(heading("zoo"));
  await look("Beast40");
  report("search", "Beast40");
  await look("shop::Creature");
  report("public path", "Animal");
  lines.push(withText("#panel > *", "").slice(2, 5).map((it) => it.textContent).join(" | "));
  lines.push(page().querySelector("#panel a[href^=http]").href);

  const link = withText("#panel a", "Beast7")[0];
  link.scrollIntoView({ block: "center" });
  await click(link);
  report("link", "Beast7");
  frame.contentWindow.history.back();
  await pause();
  report("back", "Animal");
  frame.contentWindow.location.reload();
  await pause();
  await pause();
  report("reload", "Animal");

  const where = () => heading("Animal").getBoundingClientRect();
  const before = where();
  await click(page().getElementById("in"));
  const zoomed = where();
  const canvas = page().getElementById("canvas");
  const start = spotOf(canvas);
  canvas.dispatchEvent(new PointerEvent("pointerdown", start));
  canvas.dispatchEvent(new PointerEvent("pointermove", { ...start, clientX: start.clientX + 40 }));
  canvas.dispatchEvent(new PointerEvent("pointerup", start));
  lines.push(`zoom: ${(zoomed.width / before.width).toFixed(2)}, drag: ${Math.round(where().x - zoomed.x)}`);
  const root = page().documentElement;
  root.style.colorScheme = "dark";
  lines.push(`too wide: ${root.scrollWidth > root.clientWidth}, dark text: ${getComputedStyle(heading("Animal")).fill}`);
}

onload = () => visit().catch((error) => lines.push(error)).then(() => {
  document.documentElement.textContent = `(${lines.join("\n")})`;
});

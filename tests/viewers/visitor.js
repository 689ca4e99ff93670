// Uses the site in a frame as a person would. Another script has the steps, in a function `visit`.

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

onload = () => visit().catch((error) => lines.push(error)).then(() => {
  document.documentElement.textContent = `(${lines.join("\n")})`;
});

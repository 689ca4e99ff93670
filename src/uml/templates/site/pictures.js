// Loading a picture, and finding things in it.

const loaded = new Map();
const waiting = new Map();
let shownFile = null;

// Each picture's script calls this.
function receivePicture(file, svg, details) {
  waiting.get(file)?.({ svg, details: new Map(Object.entries(details)) });
}

// Gives null if the script is missing or broken. A failure is forgotten, so that it is tried again.
function load(file) {
  if (!loaded.has(file)) {
    const loading = new Promise((resolve) => {
      waiting.set(file, resolve);
      // A script that works has called `receivePicture` before either event.
      const giveUp = () => resolve(null);
      document.head.append(element("script", { src: file.replace(/svg$/, "js"), onload: giveUp, onerror: giveUp }));
    });
    loaded.set(file, loading);
    loading.then((contents) => contents ?? loaded.delete(file));
  }
  return loaded.get(file);
}

const idOf = (box) => box.querySelector("title").textContent;

// Marks the box of `type`, and the first line of each of these members in it.
function markInPicture(type, members) {
  for (const marked of sheet.querySelectorAll(".chosen")) marked.classList.remove("chosen");
  const box = [...sheet.querySelectorAll("g[id]")].find((box) => idOf(box) === type?.id);
  if (!box) return;
  box.classList.add("chosen");

  // The members are below the box's first rule, and a long one is wrapped over several lines.
  const lines = [...box.querySelectorAll("polyline ~ text")];
  const squeezed = (text) => text.replace(/\s/g, "");
  const isStart = (at) => at === 0 || /^[-+~#]$/.test(lines[at - 1].textContent);
  const from = (at) => squeezed(lines.slice(at, at + 40).map((line) => line.textContent).join(""));
  for (const { kind, name, signature } of members) {
    const starts = lines.filter((line, at) => kind === "variant" || isStart(at));
    const isNamed = (line) => line.textContent.match(/^[^(:<{]*/)[0].trim().split(" ").pop() === name;
    const named = starts.filter(isNamed);
    // A style such as --names-only shortens the signature.
    const line = named.find((line) => from(lines.indexOf(line)).startsWith(squeezed(signature))) ?? named[0];
    line?.classList.add("chosen");
  }
}

// The address says what is shown, so reloading, going back and sharing all work.

const title = document.title;
const loaded = new Map();
const waiting = new Map();
let shownFile = null;

// Each picture's script calls this.
function receivePicture(file, svg, docs) {
  waiting.get(file)?.({ svg, docs: new Map(Object.entries(docs)) });
}

function load(file) {
  if (!loaded.has(file)) {
    loaded.set(file, new Promise((resolve) => {
      waiting.set(file, resolve);
      document.head.append(element("script", { src: file.replace(/svg$/, "js"), onerror: () => resolve(null) }));
    }));
  }
  return loaded.get(file);
}

const firstPicture = (module) => module.pictures[0] ?? module.modules.map(firstPicture).find(Boolean);

// The type or the module that the address names, and the picture to show with it.
function route() {
  let wanted = location.hash.slice(1);
  try { wanted = decodeURIComponent(wanted); } catch { /* It is looked for as it is. */ }
  const isCalledSo = (type) => [type.id, ...type.paths, ...type.aliases].some((it) => it === wanted || withCrate(it) === wanted);
  const type = types.get(wanted) ?? facts.types.find(isCalledSo);
  if (type?.picture) return { type, picture: facts.pictures.find((it) => it.file === type.picture) };
  const picture = facts.pictures.find((it) => `picture=${it.file}` === wanted);
  const module = modules.get(picture?.module ?? wanted.replace(/^module=/, ""));
  const shown = module ?? modules.get("");
  return { module: shown, picture: picture ?? firstPicture(shown), missing: !module && wanted };
}

const idOf = (box) => box.querySelector("title").textContent;

async function show() {
  const [address, { type, module, picture, missing }] = [location.hash, route()];
  const contents = picture && await load(picture.file);
  if (address !== location.hash) return;
  if (shownFile !== picture?.file) {
    sheet.innerHTML = contents?.svg ?? "";
    for (const link of sheet.querySelectorAll("a")) link.replaceWith(...link.children);
    shownFile = picture?.file;
  }
  const name = picture?.title ?? `Overview of ${picture?.module || title}`;
  $("caption").textContent = !picture ? "There are no types." : contents ? name : `The script beside ${picture.file} is missing.`;
  document.title = [type?.name ?? module.id, title].filter(Boolean).join(" · ");

  const warning = missing && element("p", {}, `There is no type or ${facts.group} called ${missing} here.`);
  const details = type ? describeType(type, contents?.docs.get(type.id)) : describeModule(module, title);
  const hadFocus = $("panel").contains(document.activeElement);
  $("panel").replaceChildren(...[warning, ...details].flat().filter(Boolean));
  $("panel").scrollTop = 0;
  if (hadFocus) $("panel").focus({ preventScroll: true });

  browse(false);
  markInTree(type, type?.module ?? module.id);
  for (const box of sheet.querySelectorAll("g[id]")) box.classList.toggle("chosen", idOf(box) === type?.id);
  bringIntoView(sheet.querySelector(".chosen"));
  scrollTo(0, 0);
}

function markInTree(type, moduleId) {
  for (const folder of $("tree").querySelectorAll("details")) {
    folder.open ||= (moduleId + facts.separator).startsWith(folder.dataset.module + facts.separator);
  }
  for (const row of rows) row.ariaCurrent = row.dataset.id === type?.id ? "true" : null;
  $("tree").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

// On a phone, the tree takes the place of the picture.
function browse(isOn) {
  document.body.classList.toggle("browsing", isOn);
  $("menu").ariaExpanded = isOn;
  if (!isOn) bringIntoView(sheet.querySelector(".chosen"));
}

// A box of an overview is a module. Its own types are in its first picture that is no overview.
function addressOfBox(id) {
  const picture = facts.pictures.find((it) => it.file === shownFile);
  if (picture.title !== null) return types.get(id)?.picture && addressOfType(types.get(id));
  const module = modules.get(id) ?? modules.get("");
  const own = module.pictures.includes(picture) && module.pictures[1];
  return own ? addressOfPicture(own) : addressOfModule(module);
}

// Without a script, these links lead to the pictures themselves.
const rows = $("tree").querySelectorAll("li[data-id]");
for (const row of rows) row.firstChild.href = "#" + inAddress(row.dataset.id);

canvas.addEventListener("click", (event) => {
  const box = event.target.closest("#sheet g[id]");
  const address = box && dragged < 6 && addressOfBox(idOf(box));
  if (address) location.hash = address;
});
// A click on the type that is already chosen brings its box back into view.
addEventListener("click", (event) => event.target.closest("a")?.href === location.href && show());
$("menu").onclick = () => browse(!document.body.classList.contains("browsing"));
addEventListener("hashchange", show);
let width = innerWidth;
addEventListener("resize", () => {
  // On a phone, the browser's toolbars change the height as the page scrolls. The picture stays put.
  if (width !== innerWidth) bringIntoView(sheet.querySelector(".chosen"));
  width = innerWidth;
});
show();

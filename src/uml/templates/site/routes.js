// The address says what is shown, so reloading, going back and sharing all work.

const title = document.title;

// A module has no picture of its own if all its types are in one submodule, or if it has none.
const firstPicture = (module) => module.pictures[0] ?? module.modules.map(firstPicture).find(Boolean);

function decoded(text) {
  try { return decodeURIComponent(text); } catch { return text; }
}

// The type, member or module that the address names, and the picture to show with it.
function route() {
  const [wanted, member] = location.hash.slice(1).split("/").map(decoded);
  const isCalledSo = (type) => [type.id, ...type.paths, ...type.aliases].some((path) => path === wanted || withCrate(path) === wanted);
  const type = types.get(wanted) ?? facts.types.find(isCalledSo);
  if (type?.picture) return { type, member, picture: facts.pictures.find(({ file }) => file === type.picture) };
  const picture = facts.pictures.find(({ file }) => `picture=${file}` === wanted);
  const module = modules.get(picture?.module ?? wanted.replace(/^module=/, ""));
  const shown = module ?? modules.get("");
  return { module: shown, picture: picture ?? firstPicture(shown), missing: !module && wanted };
}

async function show() {
  const [address, { type, member, module, picture, missing }] = [location.hash, route()];
  const contents = picture && await load(picture.file);
  if (address !== location.hash) return;
  showPicture(picture, contents);
  document.title = [type?.name ?? module.id, title].filter(Boolean).join(" · ");

  const details = contents?.details.get(type?.id);
  const members = (details?.members ?? [])
    .map(([kind, name, signature]) => ({ kind, name, signature }))
    .filter(({ kind, name }) => `${kind}.${name}` === member);
  const warning = missing && element("p", {}, `There is no type or ${facts.group} called ${missing} here.`);
  const description = type ? describeType(type, details?.docs, members) : describeModule(module, title);
  const hadFocus = $("panel").contains(document.activeElement);
  $("panel").replaceChildren(...[warning, ...description].flat().filter(Boolean));
  $("panel").scrollTop = 0;
  if (hadFocus) $("panel").focus({ preventScroll: true });

  browse(false);
  markInTree(type, type?.module ?? module.id);
  markInPicture(type, members);
  bringIntoView();
  scrollTo(0, 0);
  recall();
}

function showPicture(picture, contents) {
  const file = contents ? picture.file : null;
  if (shownFile !== file) {
    sheet.innerHTML = contents?.svg ?? "";
    for (const link of sheet.querySelectorAll("a")) link.replaceWith(...link.children);
    shownFile = file;
  }
  const caption = $("caption");
  if (!picture) caption.replaceChildren("There are no types here.");
  else if (contents) caption.replaceChildren(picture.title ?? `Overview of ${picture.module || title}`);
  else caption.replaceChildren(element("button", { onclick: show }, "Try again"), ` The script beside ${picture.file} did not load.`);
}

const typeRows = $("tree").querySelectorAll("li[data-id]");
const moduleLinks = $("tree").querySelectorAll("a[data-module]");
// Without a script, the links of the types lead to the pictures themselves.
for (const row of typeRows) row.firstChild.href = "#" + inAddress(row.dataset.id);
for (const link of moduleLinks) link.href = addressOfModule({ id: link.dataset.module });

function markInTree(type, moduleId) {
  for (const link of moduleLinks) {
    const isAround = (moduleId + facts.separator).startsWith(link.dataset.module + facts.separator);
    if (isAround) link.closest("details")?.toggleAttribute("open", true);
    link.parentElement.ariaCurrent = !type && link.dataset.module === moduleId ? "true" : null;
  }
  for (const row of typeRows) row.ariaCurrent = row.dataset.id === type?.id ? "true" : null;
  $("tree").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

// On a phone, the tree takes the place of the picture.
function browse(isOn) {
  document.body.classList.toggle("browsing", isOn);
  $("menu").ariaExpanded = isOn;
}

// A box of an overview is a module. If its submodules have boxes too, it stands for its own types.
function addressOfBox(id) {
  const picture = facts.pictures.find(({ file }) => file === shownFile);
  if (picture.title !== null) return types.get(id)?.picture && addressOfType(types.get(id));
  const module = modules.get(id) ?? modules.get("");
  const isInside = (box) => idOf(box).startsWith(id + facts.separator);
  const isSplit = module.id === "" || [...sheet.querySelectorAll("g[id]")].some(isInside);
  return isSplit ? addressOfPicture(module.pictures.find(({ title }) => title !== null)) : addressOfModule(module);
}

canvas.addEventListener("click", (event) => {
  const box = event.target.closest("#sheet g[id]");
  const address = box && dragged < 6 && addressOfBox(idOf(box));
  if (address) location.hash = address;
});
// A click on the link that is already open brings its box back into view.
addEventListener("click", (event) => {
  if (event.target.closest("a")?.href !== location.href) return;
  event.preventDefault();
  delete memories[currentKey];
  show();
});
$("menu").onclick = () => browse(!document.body.classList.contains("browsing"));
addEventListener("hashchange", show);
let width = innerWidth;
addEventListener("resize", () => {
  // On a phone, the browser's toolbars change the height as the page scrolls. The picture stays put.
  if (width === innerWidth) return;
  width = innerWidth;
  browse(false);
  bringIntoView();
});
show();

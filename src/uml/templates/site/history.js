// Going back or forward, or reloading, finds a page zoomed and scrolled as it was left.

history.scrollRestoration = "manual";
// How each entry of the history was left, by a key that is kept in that entry.
let memories = {};
let currentKey = null;

// A browser may refuse storage to a page from a file. The memories then last until the page is left.
function withStorage(use) {
  try { use(sessionStorage); } catch {}
}

withStorage((storage) => (memories = JSON.parse(storage.getItem("penguin uml")) ?? {}));
addEventListener("pagehide", () => {
  remember();
  withStorage((storage) => storage.setItem("penguin uml", JSON.stringify(memories)));
});
// This comes before the browser scrolls to the new address, and `hashchange` comes after.
addEventListener("popstate", remember);

// Records how the page that is about to be replaced looks.
function remember() {
  if (currentKey === null) return;
  memories[currentKey] = {
    camera: { ...camera },
    file: shownFile,
    width: innerWidth,
    hasDocsOpen: $("panel").querySelector("details")?.open,
    scrolls: [document.body.classList.contains("browsing") ? 0 : scrollY, $("panel").scrollTop, $("tree").scrollTop],
  };
}

// Makes the page that was just shown look as it did, if it had the same picture and width.
function recall() {
  if (!history.state) history.replaceState(String(Math.random()), "");
  currentKey = history.state;
  const memory = memories[currentKey];
  if (memory?.width !== innerWidth || memory.file !== shownFile) return;
  moveTo(memory.camera.x, memory.camera.y, memory.camera.scale);
  if (memory.hasDocsOpen) $("panel").querySelector("details")?.toggleAttribute("open", true);
  const [page, panel, tree] = memory.scrolls;
  scrollTo(0, page);
  $("panel").scrollTop = panel;
  $("tree").scrollTop = tree;
}

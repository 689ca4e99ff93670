// Finds types in several ways, and says what is on the screen after each step.

function reportTheLink(step) {
  const isOnScreen = spotOf(withText("#panel a", "Beast7")[0]);
  lines.push(`${step}: ${frame.contentWindow.location.hash} ${isOnScreen ? "shows" : "hides"} the link`);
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
  reportTheLink("back");
  frame.contentWindow.location.reload();
  await pause();
  await pause();
  reportTheLink("reload");
  page().querySelector("#panel h2").scrollIntoView();
  frame.contentWindow.scrollTo(0, 0);
  report("top", "Animal");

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

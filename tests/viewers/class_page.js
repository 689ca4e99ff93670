// Opens each page in a frame of each width and theme, and lists what is wrong with it. The pages allow
// no scripts, so this inspects them from outside.

const parts = (colour) => colour.match(/[\d.]+/g).map(Number);

function luminance(colour) {
  const [red, green, blue] = parts(colour).map((value) => {
    const share = value / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function background(element) {
  const colour = getComputedStyle(element).backgroundColor;
  return parts(colour)[3] === 0 ? background(element.parentElement) : colour;
}

function contrast(element) {
  const both = [getComputedStyle(element).color, background(element)].map(luminance);
  return (Math.max(...both) + 0.05) / (Math.min(...both) + 0.05);
}

// Each line of text on the page, with its element and its rectangle.
function lines(page) {
  const walker = page.createTreeWalker(page.body, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) {
    if (!walker.currentNode.data.trim()) continue;
    const range = page.createRange();
    range.selectNodeContents(walker.currentNode);
    const element = walker.currentNode.parentElement;
    found.push(...[...range.getClientRects()].map((box) => ({ element, box })));
  }
  return found;
}

function faults(page) {
  const found = new Set();
  const all = lines(page);
  const cross = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
  for (const [at, { element, box }] of all.entries()) {
    const text = element.textContent.slice(0, 30);
    if (contrast(element) < 4.5) found.add(`faint: ${text}`);
    if (all.slice(0, at).some((other) => cross(box, other.box))) found.add(`overlaps: ${text}`);
  }
  const root = page.documentElement;
  if (root.scrollWidth > root.clientWidth) found.add("too wide");
  if (page.querySelector("table:not(:has(thead th[scope=col]))")) found.add("a table has no header");
  return [...found];
}

async function open(address, width, theme) {
  const frame = Object.assign(document.createElement("iframe"), { src: address, width, height: 20000 });
  // A frame's `prefers-color-scheme` follows this.
  frame.style.colorScheme = theme;
  await new Promise((resume) => document.body.append(Object.assign(frame, { onload: resume })));
  return frame.contentDocument;
}

onload = async () => {
  const report = [];
  for (const address of PAGES) {
    const [found, papers] = [[], new Set()];
    let page;
    for (const [width, theme] of [[320, "light"], [700, "dark"], [1200, "light"]]) {
      page = await open(address, width, theme);
      page.querySelectorAll("summary").forEach((summary) => summary.click());
      papers.add(background(page.body));
      found.push(...faults(page).map((fault) => `${width} ${theme} ${fault}`));
    }
    const headings = [...page.querySelectorAll("h2, h3")].map((heading) => heading.textContent);
    report.push(`${page.title}; themes: ${papers.size}; faults: [${found}]; ${headings.join(" | ")}`);

    const picture = page.querySelector("img");
    if (picture) {
      picture.loading = "eager";
      await new Promise((resume) => setTimeout(resume, 2000));
      const before = picture.width;
      picture.click();
      report.push(`the diagram grows: ${picture.naturalWidth > 0 && picture.width > before}`);
      report.push(`added: ${[...page.querySelectorAll("ins")].map((run) => run.textContent).join("")}`);
    }
    report.push(page.body.innerText);
  }
  document.documentElement.textContent = report.join("\n");
};

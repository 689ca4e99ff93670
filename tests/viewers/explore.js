// Reads a wide box, its docs and its modules, and says what is on the screen after each step.

const byId = (id) => page().getElementById(id);
const textsOf = (selector) => withText(selector, "").map((thing) => thing.textContent).join(", ");
const isOnScreen = (selector, text) => withText(selector, text).some(spotOf);
const note = (step, seen) => lines.push(`${step}: ${seen}`);
const where = () => `${frame.contentWindow.location.hash} shows ${byId("caption").textContent}`;

async function clickInPanel(selector, text) {
  const [thing] = withText(`#panel ${selector}`, text);
  thing.scrollIntoView({ block: "center" });
  await click(thing);
}

async function readAWideBox() {
  await look("Command");
  report("wide box", "Command");
  note("first field", isOnScreen("#sheet text", "name: String"));
  note("traits", textsOf("#panel h3:first-of-type + ul li"));
  await clickInPanel("summary", "The rest");
  note("docs", `${textsOf(".docs p")} | ${textsOf(".docs td")} | ran: ${"ran" in frame.contentWindow}`);
  for (const member of ["Command::name", "setting_149()", "Loud"]) {
    await look(member);
    note(member, `${textsOf("#panel .member")}, marked: ${isOnScreen("#sheet text.chosen", "")}`);
  }
}

async function goBack() {
  const looks = () => [byId("sheet").style.transform, frame.contentWindow.scrollY, byId("panel").scrollTop].join();
  await look("Command");
  const fresh = looks();
  await click(byId("in"));
  await clickInPanel("summary", "The rest");
  frame.contentWindow.scrollTo(0, 40);
  byId("panel").scrollTop = 40;
  const left = looks();
  page().querySelector("h1 a").click();
  await pause();
  frame.contentWindow.history.back();
  await pause();
  note("back", `moved: ${left !== fresh}, as it was left: ${looks() === left}`);
}

async function openModules() {
  await look("helpers");
  note("no types", where());
  if (spotOf(byId("menu"))) await click(byId("menu"));
  await click(withText("#tree a", "parser")[0]);
  note("in the tree", where());
}

// The next picture's script is looked for in the wrong place, once.
function loseAPicture() {
  const { head } = page();
  head.append = (script) => {
    delete head.append;
    head.append(Object.assign(script, { src: "lost.js" }));
  };
}

async function tryAgain() {
  loseAPicture();
  await look("Token");
  note("lost", where());
  await click(withText("#caption button", "Try again")[0]);
  report("tried again", "Token");

  loseAPicture();
  await look("Tree");
  await look("Token");
  frame.contentWindow.history.back();
  await pause();
  report("came back", "Tree");
}

async function visit() {
  await pause();
  await readAWideBox();
  await goBack();
  await openModules();
  await tryAgain();
}

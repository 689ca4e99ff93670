// The search box. It knows each type by its name, its paths and its aliases, and it knows the
// members and the modules.

const search = $("search");
const results = $("results");
const MOST_RESULTS = 100;

const entries = [
  ...facts.types.filter((type) => type.picture).map((type) => ({
    name: type.name, note: `${type.kind} ${type.id}`, address: addressOfType(type), isPublic: type.paths.length > 0,
    paths: [type.id, ...type.paths, ...type.aliases],
  })),
  ...[...modules.values()].filter((module) => module.id).map((module) => ({
    name: module.name, note: `${facts.group} ${module.id}`, address: addressOfModule(module), paths: [module.id], isModule: true,
  })),
];

// There are too many members to rank them all at each key, so only those that have the last word of
// `wanted` in their names become entries.
function membersLike(wanted) {
  const word = wanted.split(facts.separator).pop().toLowerCase();
  const entriesOf = (type) => type.members.flatMap(([kind, names]) =>
    names.filter((name) => name.toLowerCase().includes(word)).map((name) => ({
      name, note: `${kind} of ${type.id}`, address: addressOfMember(type, kind, name), isPublic: type.paths.length > 0, isMember: true,
      paths: [type.id, ...type.paths].map((path) => path + facts.separator + name),
    })));
  return facts.types.flatMap(entriesOf);
}

// How well `path` answers `wanted`. A lower number is better.
function rank(path, wanted) {
  const [whole, sought] = [withCrate(path).toLowerCase(), wanted.toLowerCase()];
  const name = whole.split(facts.separator).pop();
  const tests = [
    withCrate(path) === wanted || (path === wanted && wanted.includes(facts.separator)),
    (facts.separator + path).endsWith(facts.separator + wanted),
    (facts.separator + whole).endsWith(facts.separator + sought),
    name.startsWith(sought),
    name.includes(sought),
    whole.includes(sought),
  ];
  return tests.includes(true) ? tests.indexOf(true) : Infinity;
}

function matches(wanted) {
  const scored = [...entries, ...membersLike(wanted)].map((entry) => {
    const ranks = entry.paths.map((path) => rank(path, wanted));
    const best = Math.min(...ranks);
    // Whoever types `sink` is more likely to mean the type `Sink` than its module or a field.
    const score = entry.isModule ? Math.max(best, 2.5) : entry.isMember ? Math.max(best + 0.6, 2.6) : best;
    return { entry, score, path: entry.paths[ranks.indexOf(best)], isOwn: ranks[0] === best };
  });
  return scored.filter(({ score }) => score < Infinity).sort((a, b) =>
    a.score - b.score || b.isOwn - a.isOwn || !a.entry.isPublic - !b.entry.isPublic || a.entry.name.length - b.entry.name.length);
}

function showResults(isShown) {
  results.hidden = !isShown;
  search.setAttribute("aria-expanded", isShown);
}

function select(option) {
  results.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
  option?.setAttribute("aria-selected", true);
  option?.scrollIntoView({ block: "nearest" });
  search.setAttribute("aria-activedescendant", option?.id ?? "");
}

function find() {
  const wanted = search.value.trim().replace(/^crate::|\(\)$/g, "");
  const found = wanted ? matches(wanted) : [];
  const option = ({ entry, path, isOwn }, at) => element(
    "a", { id: `result-${at}`, role: "option", href: entry.address, tabIndex: -1 },
    entry.name, remark(isOwn ? entry.note : `${entry.note}, also called ${path}`));
  results.replaceChildren(...found.slice(0, MOST_RESULTS).map(option));
  if (found.length === 0) results.append(element("p", {}, `No type, member or ${facts.group} has that in its name.`));
  if (found.length > MOST_RESULTS) results.append(element("p", {}, `${found.length - MOST_RESULTS} more match. Type more of the name.`));
  showResults(wanted !== "");
  select(results.querySelector("a"));
}

search.addEventListener("input", find);
search.addEventListener("focus", () => search.select());
search.addEventListener("blur", () => showResults(false));
search.addEventListener("keydown", (event) => {
  if (event.key === "Escape") return showResults(false);
  const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  if (results.hidden) find();
  const options = [...results.querySelectorAll("a")];
  const at = options.findIndex((option) => option.hasAttribute("aria-selected"));
  select(options[(at + step + options.length) % options.length]);
  if (step === 0) options[at]?.click();
});
// A press on a result must not take the focus away, or the list would close before the click.
results.addEventListener("mousedown", (event) => event.preventDefault());
results.addEventListener("click", (event) => {
  if (!event.target.closest("a")) return;
  browse(false);
  canvas.focus({ preventScroll: true });
  showResults(false);
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === search) return;
  event.preventDefault();
  search.focus();
});

// What is said beside the picture.

const isInheritance = ({ kind }) => kind === "generalization" || kind === "realization";
const isField = (arrow) => !isInheritance(arrow) && (arrow.kind !== "dependency" || arrow.field !== null);
const remark = (text) => text && element("small", {}, " " + text);

function typeLink(type, note) {
  const name = type.picture ? element("a", { href: addressOfType(type) }, type.name) : type.name;
  return [name, remark([type.module, note].filter(Boolean).join(" · "))];
}

function list(heading, rows) {
  if (rows.length === 0) return [];
  const items = rows.map((row) => element("li", {}, row));
  return [element("h3", {}, `${heading} (${rows.length})`), element("ul", {}, items)];
}

// One row for each type at the other end of these arrows, with the fields that they stand for.
function rowsOf(arrows) {
  const fields = new Map(arrows.map(({ other }) => [other, []]));
  for (const { other, field } of arrows) fields.get(other).push(field);
  return [...fields].map(([other, names]) => typeLink(other, names.filter(Boolean).join(", ")));
}

// The types below `type`, each with the parent through which it was found.
function descendants(type) {
  const found = new Map([[type, null]]);
  for (const parent of found.keys()) {
    // An impl for `dyn Trait` says nothing of the types that have that trait.
    if (found.get(parent)?.isForDyn) continue;
    for (const { other, kind } of parent.from.filter(isInheritance)) {
      if (!found.has(other)) found.set(other, { parent, isForDyn: kind === "realization" && other.kind === "trait" });
    }
  }
  found.delete(type);
  return [...found].map(([other, { parent, isForDyn }]) => ({
    isInterface: !isForDyn && ["trait", "interface"].includes(other.kind),
    row: typeLink(other, parent !== type && `through ${parent.name}`),
  }));
}

function describeType(type, docs) {
  const below = descendants(type);
  const rowsBelow = (isInterface) => below.filter((it) => it.isInterface === isInterface).map((it) => it.row);
  const words = {
    trait: ["Supertraits", "Subtraits", "Implementors"],
    interface: ["Extends", "Subinterfaces", "Implementors"],
  }[type.kind] ?? [facts.group === "package" ? "Supertypes" : "Implements", "", "Subclasses"];
  const codes = (texts, note) => texts.map((text) => [element("code", {}, text), remark(note)]);
  const module = modules.get(type.module);
  const parents = type.to.filter(isInheritance);
  // The project's own trait has an arrow, even if it is derived.
  const others = type.parents.filter((path) => !parents.some(({ other }) => other.name === path.split("::").pop()));
  const [summary, ...more] = prose(docs ?? type.docs ?? "");
  return [
    element("h2", {}, type.name),
    element("p", {}, type.kind, module.id && [" in ", element("a", { href: addressOfModule(module) }, module.id)]),
    type.place && element("p", {}, type.url ? element("a", { href: type.url }, type.place) : element("code", {}, type.place)),
    summary,
    more.length > 0 && element("details", {}, element("summary", {}, "The rest of its docs"), more),
    list(words[0], [...rowsOf(parents), ...codes(others)]),
    list(words[1], rowsBelow(true)),
    list(words[2], rowsBelow(false)),
    list("Also implemented for", [...codes(type.blanket, "a blanket impl"), ...codes(type.foreign)]),
    list("Holders", rowsOf(type.from.filter(isField))),
    list("Holds", rowsOf(type.to.filter(isField))),
    list("In the signatures of", rowsOf(type.from.filter((it) => !isInheritance(it) && !isField(it)))),
    list("Public paths", codes(type.paths.map(withCrate))),
    list("Other names", codes(type.aliases)),
  ];
}

function describeModule(module, title) {
  const plural = facts.group[0].toUpperCase() + facts.group.slice(1) + "s";
  const pictureLink = (it) => element("a", { href: addressOfPicture(it) }, it.title ?? "Overview");
  const hasOverview = module.pictures.some((it) => it.title === null);
  return [
    element("h2", {}, module.id || title),
    element("p", {}, `${module.count} ${module.count === 1 ? "type" : "types"}. Choose a box to read about it, or press / to search.`),
    hasOverview && element("p", {}, "In the overview, the number on an arrow counts the pairs of types that it stands for."),
    module.parent && element("p", {}, "Up to ", element("a", { href: addressOfModule(module.parent) }, module.parent.id || title)),
    module.pictures.length > 1 && list("Pictures", module.pictures.map(pictureLink)),
    list(plural, module.modules.map((it) => [element("a", { href: addressOfModule(it) }, it.name), remark(String(it.count))])),
    list("Types", module.types.map((it) => [element("a", { href: addressOfType(it) }, it.name), remark(it.kind)])),
  ];
}

// Enough of Markdown for docs: paragraphs, headings, lists and code. A link keeps only its text.
function prose(text) {
  const inline = (line) => line
    .replace(/\[((?:[^\][`]|`[^`]*`)+)\](?:\([^)\s]*\)|\[[^\]]*\])?/g, (all, inside) => (all.length > inside.length + 2 || inside.startsWith("`") ? inside : all))
    .split("`")
    .map((part, at) => (at % 2 ? element("code", {}, part) : part.replaceAll("**", "")));
  const blocks = (part) => part
    .replace(/^\s*\[.+\]:\s*\S+\s*$/gm, "")
    .split(/\n\s*\n|\n(?=\s*[-*] |#+ )/)
    .map((block) => block.trim())
    .filter(Boolean)
    .map((block) => (/^#+ /.test(block) ? element("h3", {}, inline(block.replace(/^#+ /, ""))) : element("p", {}, inline(block))));
  const code = (part) => element("pre", {}, part.replace(/^\s*#( .*)?\n/gm, "").replace(/^\n+/, ""));
  return text.split(/^\s*```.*$/m).flatMap((part, at) => (at % 2 ? [code(part)] : blocks(part)));
}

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
  return [...found].map(([other, { parent, isForDyn }]) => {
    const written = other[isForDyn ? "dyn_impls" : "parents"].filter(([, place]) => facts.types[place] === parent);
    // An impl is quoted if it says more than the name of its trait.
    const impls = written.map(([text]) => text).filter((text) => /[<( ]/.test(text));
    const notes = [parent !== type && `through ${parent.name}`, ...impls].filter(Boolean);
    return {
      isInterface: !isForDyn && ["trait", "interface"].includes(other.kind),
      row: [isForDyn && "dyn ", ...typeLink(other, notes.join(" · "))],
    };
  });
}

// Supertypes or traits with their arguments. The project's own come first, and are links.
function parentRows(parents) {
  const own = parents.filter(([, place]) => place !== null);
  const others = parents.filter(([, place]) => place === null);
  return [
    ...own.map(([text, place]) => typeLink({ ...facts.types[place], name: text })),
    ...others.map(([text]) => element("code", {}, text)),
  ];
}

// The first block of some docs, and the rest behind a fold. The program has made this HTML from
// Markdown, and has let none of the author's own HTML into it.
function docsOf(html) {
  const [summary, ...more] = element("template", { innerHTML: html }).content.children;
  const rest = more.length > 0 && element("details", {}, element("summary", {}, "The rest of its docs"), more);
  return summary && element("div", { className: "docs" }, summary, rest);
}

function describeType(type, docs, members) {
  const below = descendants(type);
  const rowsBelow = (wanted) => below.filter(({ isInterface }) => isInterface === wanted).map(({ row }) => row);
  const words = {
    trait: ["Supertraits", "Subtraits", "Implementors"],
    interface: ["Extends", "Subinterfaces", "Implementors"],
  }[type.kind] ?? [facts.group === "package" ? "Supertypes" : "Implements", "", "Subclasses"];
  const codes = (texts, note) => texts.map((text) => [element("code", {}, text), remark(note)]);
  const module = modules.get(type.module);
  return [
    element("h2", {}, type.name),
    element("p", {}, type.kind, module.id && [" in ", element("a", { href: addressOfModule(module) }, module.id)]),
    type.place && element("p", {}, type.url ? element("a", { href: type.url }, type.place) : element("code", {}, type.place)),
    members.map(({ kind, signature }) => element("p", { className: "member" }, element("code", {}, signature), remark(kind))),
    docsOf(docs ?? ""),
    list(words[0], parentRows(type.parents)),
    list("Its trait objects implement", parentRows(type.dyn_impls)),
    list(words[1], rowsBelow(true)),
    list(words[2], rowsBelow(false)),
    list("Also implemented for", [...codes(type.blanket, "a blanket impl"), ...codes(type.foreign)]),
    list("Holders", rowsOf(type.from.filter(isField))),
    list("Holds", rowsOf(type.to.filter(isField))),
    list("In the signatures of", rowsOf(type.from.filter((arrow) => !isInheritance(arrow) && !isField(arrow)))),
    list("Public paths", codes(type.paths.map(withCrate))),
    list("Other names", codes(type.aliases)),
  ];
}

function describeModule(module, title) {
  const plural = facts.group[0].toUpperCase() + facts.group.slice(1) + "s";
  const pictureLink = (picture) => element("a", { href: addressOfPicture(picture) }, picture.title ?? "Overview");
  const hasOverview = module.pictures.some((picture) => picture.title === null);
  return [
    element("h2", {}, module.id || title),
    element("p", {}, module.count === 0
      ? "It declares no types."
      : `${module.count} ${module.count === 1 ? "type" : "types"}. Choose a box to read about it, or press / to search.`),
    hasOverview && element("p", {}, "In the overview, the number on an arrow counts the pairs of types that it stands for."),
    module.parent && element("p", {}, "Up to ", element("a", { href: addressOfModule(module.parent) }, module.parent.id || title)),
    module.pictures.length > 1 && list("Pictures", module.pictures.map(pictureLink)),
    list(plural, module.modules.map((inner) => [element("a", { href: addressOfModule(inner) }, inner.name), remark(String(inner.count))])),
    list("Types", module.types.map((type) => [element("a", { href: addressOfType(type) }, type.name), remark(type.kind)])),
  ];
}

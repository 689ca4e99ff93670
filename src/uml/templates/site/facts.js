// The project's data, with an index of each type's arrows and of each module's contents.

const $ = (id) => document.getElementById(id);
const facts = JSON.parse($("facts").textContent);
const types = new Map(facts.types.map((type) => [type.id, Object.assign(type, { from: [], to: [] })]));
for (const [from, to, kind, field] of facts.arrows) {
  facts.types[from].to.push({ other: facts.types[to], kind, field });
  facts.types[to].from.push({ other: facts.types[from], kind, field });
}

const modules = new Map();
function moduleCalled(id) {
  if (!modules.has(id)) {
    const names = id.split(facts.separator);
    const module = { id, name: names.pop(), count: 0, types: [], modules: [], pictures: [] };
    modules.set(id, module);
    if (id !== "") {
      module.parent = moduleCalled(names.join(facts.separator));
      module.parent.modules.push(module);
    }
  }
  return modules.get(id);
}
moduleCalled("");
facts.modules_without_types.forEach(moduleCalled);
for (const picture of facts.pictures) moduleCalled(picture.module).pictures.push(picture);
for (const type of facts.types.filter((type) => type.picture)) {
  moduleCalled(type.module).types.push(type);
  for (let module = modules.get(type.module); module; module = module.parent) module.count += 1;
}
for (const module of modules.values()) module.modules.sort((a, b) => (a.id < b.id ? -1 : 1));

// A path as another crate writes it.
const withCrate = (path) => (facts.name ? facts.name + facts.separator + path : path);
const inAddress = (text) => encodeURIComponent(text).replaceAll("%3A", ":");
const addressOfType = (type) => "#" + inAddress(type.id);
const addressOfMember = (type, kind, name) => `${addressOfType(type)}/${kind}.${inAddress(name)}`;
const addressOfModule = (module) => (module.id === "" ? "#" : "#module=" + inAddress(module.id));
const addressOfPicture = (picture) => "#picture=" + inAddress(picture.file);

// Text always goes in as text, never as markup.
function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children.flat().filter(Boolean));
  return made;
}

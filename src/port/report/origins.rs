//! Which items of the crate the Java wrote, and what it called them.

use crate::port::ir::{ClassId, MethodId, Role};
use crate::port::rust::{Bound, Item, ItemKind, ModuleId, Path, Type};
use crate::port::{Draft, Project};
use crate::scaffold::origins::{FileOrigins, Origins};

pub fn origins(project: &Project, draft: &Draft) -> Origins {
    let layout = &draft.package.layout;
    let mut origins = Origins::default();
    for (&module, items) in &draft.lowering.modules {
        if let ModuleId::Class(class) = module
            && layout.is_in_library(module)
            && !project.program.unit_of(class).is_supplied
        {
            let file = origins.files.entry(layout.file_of_class(class));
            add_items(file.or_default(), items, class, project);
        }
    }

    // A `mod.rs` is no helper, because a student may add a module to it.
    let is_helper = |path: &&String| {
        let lists_modules = path.ends_with("/mod.rs") || path.ends_with("/lib.rs");
        path.starts_with("src/") && !lists_modules && !origins.files.contains_key(*path)
    };
    let helpers = draft.package.files.keys().filter(is_helper);
    origins.helpers = helpers.cloned().collect();
    origins
}

/// Adds the `items` of the module of the top-level class `outermost`.
fn add_items(file: &mut FileOrigins, items: &[Item], outermost: ClassId, project: &Project) {
    let (world, names) = (&project.facts.world, &project.facts.names);
    for outer in items {
        let mut classes = world.classes.iter();
        let class = classes.find(|(id, class)| {
            let is_it = |name: &str| name == names.types[id] || name == names.structs[id];
            class.outermost == outermost && outer.type_name().is_some_and(is_it)
        });
        if let (Some(name), Some((id, _))) = (outer.type_name(), class) {
            file.java.insert(name.to_owned(), class_name(project, id));
        }

        let owner = owner_of(outer).map(|name| format!("{name}::"));
        for item in outer.members().iter().chain([outer]) {
            let ItemKind::Function(signature, body) = &item.kind else {
                continue;
            };
            let name = signature.name.trim_start_matches("r#");
            let key = format!("{}{name}", owner.as_deref().unwrap_or_default());
            // An abstract method has no body that would say where it is from.
            let mut declared = class.iter().flat_map(|(_, class)| &class.methods).copied();
            let is_abstract_one =
                |id: &MethodId| body.is_none() && names.methods.get(id) == Some(&signature.name);
            let method = item.method.or(outer.method);
            let method = method.or_else(|| declared.find(is_abstract_one));
            match method.and_then(|method| method_name(project, method)) {
                Some(java) => _ = file.java.insert(key, java),
                None if body.is_some() => _ = file.added.insert(key),
                None => {}
            }
        }
    }
    file.added.retain(|key| !file.java.contains_key(key));
}

/// The name of the type or the trait whose members `item` holds.
fn owner_of(item: &Item) -> Option<&str> {
    match &item.kind {
        ItemKind::Trait(head, _) => Some(&head.name),
        ItemKind::Impl(head, _) => Some(short_name(&head.subject).unwrap_or("Self")),
        _ => None,
    }
}

fn short_name(ty: &Type) -> Option<&str> {
    let path: &Path = match ty {
        Type::Named(path) => path,
        Type::Reference(_, inner) | Type::Slice(inner) => return short_name(inner),
        Type::Dyn(bounds) if let Some(Bound::Trait(path)) = bounds.first() => path,
        _ => return None,
    };
    Some(&path.segments.last()?.name)
}

/// Such as `Deck`, or `Deck.Node` for a class inside another.
fn class_name(project: &Project, id: ClassId) -> String {
    let classes = &project.facts.world.classes;
    match classes[id].outermost {
        outermost if outermost == id => classes[id].name.clone(),
        outermost => format!("{}.{}", classes[outermost].name, classes[id].name),
    }
}

/// Such as `Deck.draw(int count)` or `Deck()`. A method that Java only implies has no name.
fn method_name(project: &Project, id: MethodId) -> Option<String> {
    let method = &project.facts.world.methods[id];
    let syntax = project.program.units[method.origin.unit].syntax.as_ref()?;
    let node = syntax.root().covering(method.span.as_ref()?);
    let parameters = node.field("parameters").map_or("()", |list| list.text());
    let words: Vec<&str> = parameters.split_whitespace().collect();
    let (class, parameters) = (class_name(project, method.class), words.join(" "));
    Some(match method.role {
        Role::Constructor => format!("{class}{parameters}"),
        _ => format!("{class}.{}{parameters}", method.name),
    })
}

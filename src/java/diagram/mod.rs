//! From a Java program to the model of its diagram.

mod boxes;
mod counts;
mod javadoc;

use std::path::Path;

use la_arena::ArenaMap;

use super::program::{ClassId, Declaration, Meaning, Program, Type};
use crate::uml::model::{Added, ModelBuilder, Unsaved};
use crate::uml::{Model, RelationKind, Warning};
use counts::{Counter, Held};

/// Annotations with which Lombok adds members to a class.
const LOMBOK: [&str; 16] = [
    "AllArgsConstructor",
    "Builder",
    "Data",
    "Delegate",
    "EqualsAndHashCode",
    "Getter",
    "Log",
    "Log4j2",
    "NoArgsConstructor",
    "RequiredArgsConstructor",
    "Setter",
    "Slf4j",
    "SuperBuilder",
    "ToString",
    "Value",
    "With",
];

/// The model of `program`, whose files are in `folder`.
pub fn model(program: &Program, folder: &Path) -> Model {
    let mut model = ModelBuilder::default();
    let classes = program.classes.iter();
    let added = classes
        .map(|(id, _)| (id, model.add(boxes::describe(program, id, folder))))
        .collect();
    let mut arrows = Arrows {
        program,
        counter: Counter::new(program),
        added,
        model,
    };
    for (id, class) in program.classes.iter() {
        arrows.add_inheritance(id, &class.declared);
        arrows.add_fields(id, &class.declared);
        arrows.add_dependencies(id, &class.declared);
    }
    let packages = program.units.values().map(|unit| unit.package.join("."));
    Model {
        modules: Unsaved(packages.collect()),
        ..arrows.model.finish()
    }
}

/// A warning that names the classes to which Lombok adds members, if there are any.
pub fn lombok_warning(program: &Program) -> Option<Warning> {
    let uses_lombok = |id: ClassId| {
        let class = &program.classes[id].declared;
        let fields = class.fields.iter().map(|it| &it.modifiers);
        let methods = class.methods.iter().map(|it| &it.modifiers);
        let mut annotations = fields
            .chain(methods)
            .chain([&class.modifiers])
            .flat_map(|it| &it.annotations);
        annotations.any(|path| {
            let mut imports = program
                .unit_of(id)
                .imports
                .iter()
                .filter(|it| it.path[0] == "lombok");
            let is_imported = imports.any(|it| it.is_wildcard || it.path.last() == path.first());
            path.last()
                .is_some_and(|name| LOMBOK.contains(&name.as_str()))
                && (is_imported || path[0] == "lombok")
        })
    };
    let classes = program
        .classes
        .iter()
        .map(|(id, _)| id)
        .filter(|&id| uses_lombok(id));
    let names: Vec<_> = classes.map(|id| program.full_name(id).join(".")).collect();
    (!names.is_empty()).then_some(Warning::Lombok(names))
}

struct Arrows<'a> {
    program: &'a Program,
    counter: Counter<'a>,
    added: ArenaMap<ClassId, Added>,
    model: ModelBuilder,
}

impl Arrows<'_> {
    fn add_inheritance(&mut self, id: ClassId, class: &Declaration) {
        for supertype in class.supertypes() {
            if let Meaning::Class(parent) = supertype.meaning() {
                let is_interface = self.program.classes[parent].declared.kind.is_interface();
                let kind = if is_interface && !class.kind.is_interface() {
                    RelationKind::Realization
                } else {
                    RelationKind::Generalization
                };
                self.model.relate(self.added[id], self.added[parent], kind);
            }
        }
    }

    fn add_fields(&mut self, id: ClassId, class: &Declaration) {
        for field in &class.fields {
            for (held, count) in self.counter.held_by(&field.of_type) {
                let (kind, targets) = match held {
                    Held::Class(held) => (RelationKind::Association, vec![held]),
                    Held::Parameter(owner, at) => {
                        (RelationKind::Dependency, self.bounds_of(owner, at))
                    }
                };
                for target in targets {
                    let (from, to) = (self.added[id], self.added[target]);
                    self.model.hold(from, to, kind, &field.name, count.clone());
                }
            }
        }
    }

    /// The project's types that the type parameter of `class` at this position extends.
    fn bounds_of(&self, class: ClassId, at: usize) -> Vec<ClassId> {
        let own = |bound: &Type| match bound {
            Type::Named(named) if let Meaning::Class(id) = named.meaning() => Some(id),
            _ => None,
        };
        let parameter = &self.program.classes[class].declared.type_parameters[at];
        parameter.bounds.iter().filter_map(own).collect()
    }

    fn add_dependencies(&mut self, id: ClassId, class: &Declaration) {
        let bounds = class.type_parameters.iter().flat_map(|it| &it.bounds);
        let arguments = class.supertypes().flat_map(|it| &it.arguments);
        let signatures = class.methods.iter().flat_map(|it| it.types());
        let mut used = Vec::new();
        for written in bounds.chain(arguments).chain(signatures) {
            written.for_each_name(&mut |named| {
                if let Meaning::Class(class) = named.meaning() {
                    used.push(class);
                }
            });
        }
        used.sort();
        used.dedup();
        for class in used {
            self.model
                .relate(self.added[id], self.added[class], RelationKind::Dependency);
        }
    }
}

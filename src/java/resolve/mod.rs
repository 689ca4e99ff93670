//! Gives every name of a type its meaning, by the rules of javac.

mod cycles;
mod library;
mod scopes;

use super::program::{Class, ClassId, Meaning, Nesting, Program, Type, TypeParameter};
use crate::uml::Fault;
use scopes::MAX_CHAIN;
pub use scopes::{Scope, Scopes};

/// Resolves every name of a type, and returns the faults in the program's hierarchy.
pub fn resolve(program: &mut Program) -> Vec<Fault> {
    let scopes = Scopes::new(program);
    let mut faults = Vec::new();
    for (id, class) in program.classes.iter() {
        resolve_class(program, &scopes, id);
        if scopes.gave_up.take() {
            let message = format!(
                "finding its supertypes passes the limit of {MAX_CHAIN} steps. Write their full names"
            );
            faults.push(Fault::new(
                &program.unit_of(id).path,
                class.declared.position,
                message,
            ));
        }
    }
    find_superclasses_of_anonymous_classes(program);
    faults.extend(cycles::cut(program));
    faults
}

/// `new Shape() { ... }` does not say whether `Shape` is a class or an interface, so the parser
/// lists it as an interface. This makes it the superclass if it has turned out to be a class.
fn find_superclasses_of_anonymous_classes(program: &mut Program) {
    let extends_class = |class: &Class| {
        let declared = &class.declared;
        declared.nesting == Nesting::Anonymous
            && matches!(declared.interfaces[0].meaning(), Meaning::Class(parent)
                if !program.classes[parent].declared.kind.is_interface())
    };
    let found = program.classes.iter().filter(|(_, it)| extends_class(it));
    for id in found.map(|(id, _)| id).collect::<Vec<_>>() {
        let declared = &mut program.classes[id].declared;
        declared.superclass = declared.interfaces.pop();
    }
}

fn resolve_class<'a>(program: &'a Program, scopes: &Scopes<'a>, id: ClassId) {
    let class = &program.classes[id].declared;
    let resolve_all = |scope: Scope<'_>, types: &mut dyn Iterator<Item = &'a Type>| {
        for written in types {
            written.for_each_name(&mut |named| {
                named
                    .meaning
                    .get_or_init(|| scopes.find(scope, &named.path));
            });
        }
    };
    let bounds = |parameters: &'a [TypeParameter]| parameters.iter().flat_map(|it| &it.bounds);

    scopes.resolve_supertypes(id);
    let arguments = class.supertypes().flat_map(|it| &it.arguments);
    resolve_all(
        Scope::Header(id),
        &mut arguments.chain(bounds(&class.type_parameters)),
    );
    resolve_all(
        Scope::Body(id, &[]),
        &mut class.fields.iter().map(|it| &it.of_type),
    );
    for method in &class.methods {
        resolve_all(
            Scope::Body(id, &method.type_parameters),
            &mut method.types(),
        );
    }
}

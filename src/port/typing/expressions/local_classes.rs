//! Classes that are declared inside code, and what an inner class can see around it.

use super::arguments::Argument;
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::{BodyTyper, Typed, unsupported};

impl<'a> BodyTyper<'a> {
    /// `Wanted.this`, where `wanted` is this class or one around it.
    pub fn enclosing_object(&self, wanted: ClassId) -> Typed {
        self.this()?;
        if !(self.world.outer_classes(self.class)).any(|outer| outer == wanted) {
            return Err(Topic::InnerClasses.gap("the object around this class is not known here"));
        }
        Ok(self.world.this(wanted))
    }

    /// The class that `node` declares, if it is one of the program's local or anonymous classes.
    pub fn class_declared_at(&self, node: Node<'_>) -> Option<ClassId> {
        self.sources.class_declared_at(self.origin.unit, node)
    }

    /// The declaration of a local class. It leaves no statement behind.
    pub fn local_class(&mut self, node: Node<'a>) -> Typed<StmtKind> {
        let class = self.class_declared_at(node);
        self.show_variables_to(class.ok_or_else(|| unsupported(node))?);
        Ok(StmtKind::Comment(String::new()))
    }

    pub fn anonymous_object(&mut self, class: ClassId, node: Node<'a>) -> Typed {
        let ty = self.world.this_type(class);
        let nodes: Vec<_> = node.list("arguments").collect();
        let mut arguments = Vec::new();
        if let Some(parent) = self.world.classes[class].superclass {
            let (target, values) = self.pick_constructor(parent, &ty, &nodes)?;
            forward_constructor(self.world, class, target);
            arguments.extend(values.into_iter().map(Argument::Typed));
        } else if !nodes.is_empty() {
            return Err(unsupported(node));
        }
        self.show_variables_to(class);
        self.construct(ty, &arguments)
    }

    fn show_variables_to(&mut self, class: ClassId) {
        self.world.classes[class].sugar.variables_around = self.variables.clone();
    }
}

/// Makes the constructor of an anonymous `class` pass its arguments on to `target`.
fn forward_constructor(world: &mut World, class: ClassId, target: MethodId) {
    let types = world.signature_for(target, &world.this_type(class));
    let mut parameters = Vec::new();
    for (theirs, ty) in world.methods[target]
        .parameters
        .clone()
        .into_iter()
        .zip(types)
    {
        parameters.push(world.new_local(&format!("${}", world.locals[theirs].name), ty));
    }
    let arguments = parameters.iter().map(|&local| world.local(local)).collect();
    let id = world.constructors_of(class)[0];
    let constructor = &mut world.methods[id];
    constructor.parameters = parameters;
    constructor.body = vec![StmtKind::Construct(target, arguments).at(constructor.origin)];
}

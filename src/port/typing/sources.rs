//! Where each class and member is written.

use std::collections::HashMap;
use std::ops::Range;

use super::anywhere::Anywhere;
use crate::java::program::{self as java, Program};
use crate::java::resolve::Scopes;
use crate::java::syntax::Node;
use crate::port::ir::*;

pub struct Sources<'a> {
    pub program: &'a Program,
    pub scopes: Scopes<'a>,
    pub anywhere: Anywhere,
    /// The classes that the port has added to the program, by their names.
    pub supplied: HashMap<&'a str, ClassId>,
    /// The declaration of each method that is written in the source.
    pub methods: HashMap<MethodId, &'a java::Method>,
    /// The declarator of each field that is written in the source.
    pub fields: HashMap<FieldId, Node<'a>>,
    /// Each class, by its file and its bytes.
    classes: HashMap<(UnitId, Range<usize>), ClassId>,
}

impl<'a> Sources<'a> {
    /// It knows no members yet. They are added as they are declared.
    pub fn new(program: &'a Program) -> Self {
        let classes = program.classes.iter();
        Self {
            program,
            scopes: Scopes::new(program),
            anywhere: Anywhere::in_program(program),
            supplied: program
                .classes
                .iter()
                .filter(|(id, _)| program.unit_of(*id).is_supplied)
                .map(|(id, class)| (class.declared.name.as_str(), id))
                .collect(),
            methods: HashMap::new(),
            fields: HashMap::new(),
            classes: classes
                .map(|(id, class)| ((class.unit, class.declared.span.clone()), id))
                .collect(),
        }
    }

    /// The node with these bytes, in the file of `class`.
    pub fn node_at(&self, class: ClassId, span: &Range<usize>) -> Node<'a> {
        let syntax = self.program.unit_of(class).syntax.as_ref();
        let syntax = syntax.expect("a translation keeps the syntax");
        syntax.root().covering(span)
    }

    pub fn class_node(&self, class: ClassId) -> Node<'a> {
        self.node_at(class, &self.program.classes[class].declared.span)
    }

    /// The members of a class as they are written, with an enum's constants.
    pub fn members(&self, class: ClassId) -> Vec<Node<'a>> {
        self.class_node(class).members().collect()
    }

    pub fn members_of_kind(&self, class: ClassId, kind: &str) -> Vec<Node<'a>> {
        let members = self.class_node(class).members();
        members.filter(|member| member.kind() == kind).collect()
    }

    pub fn method_node(&self, method: &Method) -> Option<Node<'a>> {
        Some(self.node_at(method.class, method.span.as_ref()?))
    }

    /// The value that `field` is declared with.
    pub fn first_value(&self, field: FieldId) -> Option<Node<'a>> {
        self.fields.get(&field)?.field("value")
    }

    /// The class that `node` declares, if it is one of the program's.
    pub fn class_declared_at(&self, unit: UnitId, node: Node<'_>) -> Option<ClassId> {
        self.classes.get(&(unit, node.span())).copied()
    }

    /// The class of the object around `class`, if `class` is an inner class.
    pub fn outer_of(&self, class: ClassId) -> Option<ClassId> {
        let java::Class {
            outer, declared, ..
        } = &self.program.classes[class];
        outer.filter(|_| declared.kind == ClassKind::Class && !declared.modifiers.is_static)
    }
}

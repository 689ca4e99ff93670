//! The state of typing one body.

use std::collections::HashSet;

use super::Typed;
use super::accounting::Ledger;
use super::sources::Sources;
use super::types::TypeReader;
use crate::java::program::{self as java, Program};
use crate::port::ir::*;
use std::collections::HashMap;

/// Types the body of one method, or the code that one class has outside its methods. Its fields
/// say what is known at the place that it has reached.
pub struct BodyTyper<'a> {
    pub program: &'a Program,
    pub sources: &'a Sources<'a>,
    pub world: &'a mut World,
    pub ledger: &'a mut Ledger,
    pub class: ClassId,
    pub is_static: bool,
    type_parameters: &'a [java::TypeParameter],
    /// The variables in scope.
    pub variables: Vec<(String, LocalId)>,

    /// The variables that were declared without a value.
    pub without_value: HashSet<LocalId>,
    /// The variables that are declared as `Object`, and have the type of their value here.
    pub narrowed: HashSet<LocalId>,
    /// The collection that the block of a `new HashMap<>() {{ .. }}` fills.
    pub filling: Option<LocalId>,
    /// The variables of patterns that are not declared in the port, each with the value that it stands for.
    pub stand_ins: HashMap<LocalId, Expr>,
    pub targets: Vec<Target>,
    /// How many labels have been given out.
    pub labels: usize,
    /// The type that a `return` gives. In a lambda, it may be `None` until the first `return`
    /// decides it.
    pub result: Option<Ty>,
    pub origin: Origin,
}

/// A statement that `break`, `continue` or `yield` can lead out of.
pub struct Target {
    pub label: Label,
    pub name: Option<String>,
    pub kind: TargetKind,
}

pub enum TargetKind {
    Loop,
    Switch,
    Block,
    /// A switch that gives a value, of this type if that is known.
    Value(Option<Ty>),
}

impl<'a> BodyTyper<'a> {
    /// For code that is in `class`, but in none of its methods.
    pub fn new(
        sources: &'a Sources<'a>,
        world: &'a mut World,
        ledger: &'a mut Ledger,
        class: ClassId,
    ) -> Self {
        Self {
            program: sources.program,
            origin: world.classes[class].origin,
            sources,
            world,
            ledger,
            class,
            is_static: false,
            type_parameters: &[],
            variables: Vec::new(),

            without_value: HashSet::new(),
            narrowed: HashSet::new(),
            filling: None,
            stand_ins: HashMap::new(),
            targets: Vec::new(),
            labels: 0,
            result: Some(Ty::VOID),
        }
    }

    pub fn without_this(self) -> Self {
        Self {
            is_static: true,
            ..self
        }
    }

    pub fn in_method(self, id: MethodId) -> Self {
        let (method, source) = (&self.world.methods[id], self.sources.methods.get(&id));
        let named = |&local: &LocalId| (self.world.locals[local].name.clone(), local);
        Self {
            is_static: method.is_static,
            type_parameters: source.map_or(&[], |source| &source.type_parameters),
            variables: method.parameters.iter().map(named).collect(),
            result: Some(method.result.clone()),
            origin: method.origin,
            ..self
        }
    }

    pub fn types(&mut self) -> TypeReader<'_> {
        TypeReader::new(self.sources, self.world, self.class, self.type_parameters)
    }

    /// A new variable that has `value`. Its declaration is added to `steps`.
    pub fn kept(&mut self, value: Expr, name: &str, steps: &mut Vec<Stmt>) -> Typed<LocalId> {
        let ty = self.world.variable_type(&value.ty);
        let value = self.convert(value, &ty)?;
        let local = self.world.new_local(name, ty);
        steps.push(self.implied(StmtKind::Declare(local, Some(value))));
        Ok(local)
    }

    /// A statement that has no source of its own.
    pub fn implied(&self, kind: StmtKind) -> Stmt {
        kind.at(self.origin)
    }
}

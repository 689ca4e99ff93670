//! `Self { .. }`, from the first statements of a constructor.

use super::constructors::{new_cyclic, weak_this};
use crate::port::analysis::construction::stored_field;
use crate::port::analysis::ownership::Written;
use crate::port::ir::*;
use crate::port::lower::expressions::inside_cell;
use crate::port::lower::statements::Position;
use crate::port::lower::{Context, Function};
use crate::port::rust::{self, Block, Entry, Item, Pattern, Signature, Type};

impl Function<'_> {
    /// The literal that the statements in `start` make. What must run before it is added to
    /// `setup`. If one of them is a gap, the `Err` has its `todo!()`, and the others as comments.
    pub(super) fn struct_literal(
        &mut self,
        class: ClassId,
        start: &[Stmt],
        setup: &mut Block,
    ) -> Result<rust::Expr, Block> {
        // The statements up to this position run before the literal, and the others inside it.
        let (is_part, is_root) = (
            self.plan.is_built_as_part(class),
            self.world.classes[class].superclass.is_none(),
        );
        let is_cyclic = self.plan.is_self_referring(class) && !is_part;
        let earlier = setup.len();
        let inside_from = if is_cyclic && self.scope.frame.is_fallible {
            start.len()
        } else {
            let last_other = start.iter().rposition(|statement| !fits_inside(statement));
            last_other.map_or(0, |position| position + 1)
        };
        // The literal is one statement in Rust, so a borrow in it lasts until its last line.
        self.scope.around = self.plan.written_by(Part::Block(&start[inside_from..]));
        let mut entries = Vec::new();
        for (position, statement) in start.iter().enumerate() {
            let entry = self.entry_for(statement, position >= inside_from, setup);
            entries.extend(entry.map_err(|mut todo| {
                todo.extend(self.java_comments(&start[position + 1..]));
                todo
            })?);
        }
        self.scope.around = Written::default();
        let given: Vec<FieldId> = start.iter().filter_map(stored_field).collect();
        entries.extend(self.context.empty_entries(class, &given));
        if is_root && self.plan.is_self_referring(class) {
            let this = if is_part {
                rust::variable("this")
            } else {
                weak_this()
            };
            entries.insert(0, Entry::Field("this".to_owned(), this));
        }
        let literal = rust::Expr::Struct(entries);
        Ok(match is_cyclic {
            // The superclass's part needs the `Weak`, so all that comes with it goes into the closure.
            true if !is_root => new_cyclic(literal.after(setup.split_off(earlier))),
            true => new_cyclic(literal),
            false => literal,
        })
    }

    /// The line of the literal for one statement, if it has one.
    fn entry_for(
        &mut self,
        statement: &Stmt,
        is_inside: bool,
        setup: &mut Block,
    ) -> Result<Option<Entry>, Block> {
        match (&statement.kind, stored_field(statement)) {
            (StmtKind::Comment(text), _) if is_inside => Ok(Some(Entry::Comment(text.clone()))),
            (StmtKind::Construct(base, arguments), _) => {
                let mut value = self.value_or_gap(statement, |this| {
                    let structure = this.context.struct_path(this.world.methods[*base].class);
                    this.construct_part(structure, *base, arguments)
                })?;
                if !is_inside {
                    value = self.kept_for_later("base", None, value, setup);
                }
                Ok(Some(Entry::Field("base".to_owned(), value)))
            }
            (StmtKind::Expr(effect), Some(field))
                if let ExprKind::Assign(Assign { value: java, .. }) = &effect.kind =>
            {
                let mut value = self.value_or_gap(statement, |this| this.owned(java))?;
                if !is_inside && !self.can_wait(java) {
                    let name = &self.facts.names.fields[&field];
                    let ty = self.context.ty(&self.world.fields[field].ty);
                    value = self.kept_for_later(name, Some(ty), value, setup);
                }
                if self.context.is_late(field) {
                    value = value.inside("Some");
                }
                Ok(Some(self.context.entry(field, value)))
            }
            _ => {
                setup.extend(self.statement_or_gap(statement, Position::Inner)?);
                Ok(None)
            }
        }
    }

    /// Whether `value` is the same if it is evaluated after some other statements.
    fn can_wait(&self, value: &Expr) -> bool {
        let local = value.local().map(|local| &self.world.locals[local]);
        value.literal().is_some()
            || local.is_some_and(|local| {
                !local.is_reassigned
                    && (local.uses == 1
                        || value.bare().is_last_use
                            && self.facts.is_optional(&value.ty)
                                == self.facts.is_optional(&value.bare().ty))
            })
    }

    /// Puts the value of the field `name` in a variable, and gives that variable.
    fn kept_for_later(
        &mut self,
        name: &str,
        ty: Option<Type>,
        value: rust::Expr,
        setup: &mut Block,
    ) -> rust::Expr {
        let variable = self.scope.names.claim(&[name, &format!("first_{name}")]);
        setup.push(rust::Stmt::declare(
            Pattern::variable(&variable),
            ty,
            Some(value),
        ));
        rust::variable(&variable)
    }
}

impl Context<'_> {
    fn entry(&self, field: FieldId, value: rust::Expr) -> Entry {
        let name = self.facts.names.fields[&field].clone();
        Entry::Field(name, inside_cell(self.plan.cell(field), value))
    }

    /// The entries for all fields but the `given` ones.
    fn empty_entries(&self, class: ClassId, given: &[FieldId]) -> Vec<Entry> {
        let empty = |field: FieldId| {
            let placeholder = self.placeholder(&self.world.fields[field].ty);
            self.entry(field, placeholder.unwrap_or(rust::path("None")))
        };
        let marker = self
            .marker(class)
            .map(|_| Entry::Field("marker".to_owned(), rust::path("std::marker::PhantomData")));
        let fields = self.world.stored_fields(class);
        let missing = fields.filter(|field| !given.contains(field));
        missing.map(empty).chain(marker).collect()
    }

    /// The function that makes the object as Java has it before any constructor runs.
    pub(super) fn blank(&self, class: ClassId) -> Item {
        let mut signature = Signature::new("blank", Type::named("Self"));
        let this = self
            .plan
            .is_self_referring(class)
            .then(|| rust::variable("this"));
        if this.is_some() {
            signature = signature.with_parameter("this", self.weak_type(class));
        }
        let mut entries = self.empty_entries(class, &[]);
        match self.world.classes[class].superclass {
            Some(base) => {
                let blank = rust::call(self.struct_path(base).join("blank"), this);
                entries.insert(0, Entry::Field("base".to_owned(), blank));
            }
            None => entries.extend(this.map(|this| Entry::Field("this".to_owned(), this))),
        }
        Item::function(signature, rust::Expr::Struct(entries).into_block())
            .public()
            .documented("The object before any constructor has run.")
    }
}

/// Whether a statement can be a line of the literal.
fn fits_inside(statement: &Stmt) -> bool {
    stored_field(statement).is_some()
        || matches!(
            statement.kind,
            StmtKind::Construct(..) | StmtKind::Comment(_)
        )
}

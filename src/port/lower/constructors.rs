//! Constructors. `analysis::construction` has decided which statements go into the struct's
//! literal.

use super::code::doc;
use super::places::{Cell, This, ThisKind};
use super::statements::Returns;
use super::types::generic;
use super::values::Access;
use super::{Lowered, Lowerer};
use crate::port::analysis::construction::{delegate_of, stored_field};
use crate::port::analysis::ownership::Form;
use crate::port::ir::*;

impl Lowerer<'_> {
    /// `fn new`. It returns the struct, or an `Rc` of it if the object needs a reference to itself.
    pub(super) fn constructor(&mut self, id: MethodId) -> (Option<MethodId>, String) {
        let method = &self.world.methods[id];
        let (class, parameters) = (method.class, self.enter(id, None, None).join(", "));
        let result = self.result_type(if self.is_self_referring(class) {
            "Rc<Self>"
        } else {
            "Self"
        });
        let body = self.body_or_stub(id, |this| this.constructor_body(id));
        let visibility = if method.is_private { "" } else { "pub " };
        (
            Some(id),
            format!(
                "{}{visibility}fn {}({parameters}){result} {{\n{body}\n}}",
                doc(&method.doc),
                self.facts.names.methods[&id]
            ),
        )
    }

    fn constructor_body(&mut self, id: MethodId) -> String {
        let method = &self.world.methods[id];
        let class = method.class;
        // No subclass calls this constructor, so the constructor that it calls with `this(...)` can
        // make the object.
        let delegates = !self.is_open(class) && delegate_of(self.world, method).is_some();
        let is_blank = self.construction.starts_blank(self.world, class) && !delegates;
        let start = if delegates {
            1
        } else {
            self.construction.start(id)
        };
        let (start, mut rest) = method.body.split_at(start);
        self.scope.depth = 1;
        let made = match delegate_of(self.world, method) {
            _ if is_blank && self.is_self_referring(class) => Ok((
                Vec::new(),
                "Rc::new_cyclic(|this: &Weak<Self>| Self::blank(this.clone()))".to_owned(),
            )),
            _ if is_blank => Ok((Vec::new(), "Self::blank()".to_owned())),
            Some((other, arguments)) => {
                match self.statement_or_gap(&start[0], |this| this.construct(other, arguments)) {
                    (code, true) => Ok((
                        Vec::new(),
                        code.replacen(&self.facts.names.structs[&class], "Self", 1),
                    )),
                    (code, false) => Err(code),
                }
            }
            None => self.literal(class, start),
        };
        let (mut lines, made) = match made {
            Ok(made) => made,
            Err(unfinished) => {
                return unfinished
                    + "\n"
                    + &String::from_iter(rest.iter().map(|it| self.java_comment(it)));
            }
        };
        if rest.is_empty() {
            lines.push(self.leave(Some(made), true));
            return lines.join("\n");
        }

        let kind = if self.is_self_referring(class) {
            ThisKind::Stored
        } else {
            ThisKind::Bare
        };
        self.scope.this = Some(This {
            code: "this",
            class,
            kind,
        });
        self.scope.frame.returns = Returns::This;
        let mutability = if self.class_form(class) == Form::Shared {
            ""
        } else {
            "mut "
        };
        lines.push(format!("let {mutability}this = {made};"));
        if is_blank && self.is_open(class) {
            // The subclasses run the same constructor, so its code is in a separate function.
            let names = Vec::from_iter(
                method
                    .parameters
                    .iter()
                    .map(|it| self.scope.named[it].clone()),
            );
            lines.push(self.call_initialiser(id, names).unwrap_or_default());
            rest = &[];
        }
        let code = self.sequence(rest, false);
        lines.push(code);
        lines.push(self.leave(None, true));
        lines.retain(|it| !it.is_empty());
        lines.join("\n")
    }

    /// The statements before the struct's literal, and the literal. If one of the statements is a
    /// gap, the `Err` has the code up to and including that gap.
    fn literal(&mut self, class: ClassId, start: &[Stmt]) -> Result<(Vec<String>, String), String> {
        let is_value =
            |it: &Stmt| stored_field(it).is_some() || matches!(it.kind, StmtKind::Construct(..));
        let in_variables = match self.is_self_referring(class) {
            true => start.len(),
            false => start
                .iter()
                .rposition(|it| !is_value(it) && !matches!(it.kind, StmtKind::Comment(_)))
                .map_or(0, |at| at + 1),
        };
        let (mut lines, mut entries, mut given) = (Vec::new(), Vec::new(), Vec::new());
        for (at, statement) in start.iter().enumerate() {
            let field = stored_field(statement);
            let (mut code, is_ported) = match &statement.kind {
                StmtKind::Construct(base, arguments) => {
                    self.statement_or_gap(statement, |this| this.construct(*base, arguments))
                }
                StmtKind::Expr(Expr {
                    kind: ExprKind::Assign(it),
                    ..
                }) if field.is_some() => {
                    self.statement_or_gap(statement, |this| this.owned(&it.value))
                }
                _ => {
                    let gaps = self.gaps.len();
                    let code = self.sequence(std::slice::from_ref(statement), false);
                    let is_ported = self.gaps.len() == gaps
                        || !code.starts_with("//") && !code.starts_with("todo!");
                    (code, is_ported)
                }
            };
            if !is_ported {
                lines.extend(
                    [code]
                        .into_iter()
                        .chain(start[at + 1..].iter().map(|it| self.java_comment(it))),
                );
                return Err(lines.join("\n"));
            }
            if !is_value(statement) {
                if at < in_variables {
                    &mut lines
                } else {
                    &mut entries
                }
                .push(code);
                continue;
            }
            let name = field.map_or("base", |it| &self.facts.names.fields[&it]);
            let is_harmless = matches!(&statement.kind, StmtKind::Expr(Expr { kind: ExprKind::Assign(it), .. }) if it.value.literal().is_some() || it.value.local().is_some_and(|it| !self.world.locals[it].is_reassigned && self.world.locals[it].uses == 1));
            if at < in_variables && !is_harmless {
                let variable = self.scope.names.claim(&[name, &format!("first_{name}")]);
                let annotation = field
                    .map(|it| format!(": {}", self.ty(&self.world.fields[it].ty)))
                    .unwrap_or_default();
                lines.push(format!(
                    "let {variable}{annotation} = {};",
                    std::mem::replace(&mut code, variable.clone())
                ));
            }
            entries.push(self.entry(name, field, Some(code)));
            given.extend(field);
        }
        entries.extend(self.empty_entries(class, &given));
        Ok((
            lines,
            match self.is_self_referring(class) {
                true => format!(
                    "Rc::new_cyclic(|this| Self {{\nthis: this.clone(),\n{}\n}})",
                    entries.join("\n")
                ),
                false if entries.is_empty() => "Self".to_owned(),
                false => format!("Self {{\n{}\n}}", entries.join("\n")),
            },
        ))
    }

    /// One line of a struct's literal. Without a `value`, the field starts empty.
    fn entry(&self, name: &str, field: Option<FieldId>, value: Option<String>) -> String {
        let is_late = field.is_some_and(|it| self.is_late(it));
        let value = match value {
            Some(value) if is_late => format!("Some({value})"),
            Some(value) => value,
            None => field
                .and_then(|it| self.placeholder(&self.world.fields[it].ty))
                .unwrap_or_else(|| "None".to_owned()),
        };
        match field.map_or(Cell::None, |it| self.cell(it)) {
            Cell::None if value == name => format!("{name},"),
            Cell::None => format!("{name}: {value},"),
            Cell::Copy => format!("{name}: Cell::new({value}),"),
            Cell::Ref => format!("{name}: RefCell::new({value}),"),
        }
    }

    fn empty_entries(&self, class: ClassId, given: &[FieldId]) -> Vec<String> {
        let fields = self
            .stored_fields(class)
            .into_iter()
            .filter(|it| !given.contains(it));
        let marker = self
            .unused_parameters(class)
            .map(|_| "marker: std::marker::PhantomData,".to_owned());
        fields
            .map(|it| self.entry(&self.facts.names.fields[&it], Some(it), None))
            .chain(marker)
            .collect()
    }

    /// The object as Java has it before any constructor runs.
    pub(super) fn blank(&self, class: ClassId) -> String {
        let root = self.world.root_class(class);
        let weak = format!(
            "Weak<dyn {}>",
            generic(
                &self.facts.names.types[&root],
                self.arguments_for(class, root)
            )
        );
        let (parameter, argument) = if self.is_self_referring(class) {
            (format!("this: {weak}"), "this")
        } else {
            (String::new(), "")
        };
        let mut entries = self.empty_entries(class, &[]);
        match self.world.classes[class].superclass {
            Some(base) => entries.insert(
                0,
                format!(
                    "base: {}::blank({argument}),",
                    self.facts.names.structs[&base]
                ),
            ),
            None => entries.extend(self.is_self_referring(class).then(|| "this,".to_owned())),
        }
        format!(
            "/// The object before any constructor has run.\npub fn blank({parameter}) -> Self {{\nSelf {{\n{}\n}}\n}}",
            entries.join("\n")
        )
    }

    /// The constructor of an open class, as a function that fills in a blank object of that class
    /// or of any subclass.
    pub(super) fn initialiser(&mut self, id: MethodId) -> (Option<MethodId>, String) {
        let (method, names) = (&self.world.methods[id], &self.facts.names);
        let class = method.class;
        let mut parameters = self.enter(
            id,
            Some(This {
                code: "this",
                class,
                kind: ThisKind::Generic,
            }),
            None,
        );
        let reference = Access::when(self.class_form(class) != Form::Shared).reference();
        parameters.insert(
            0,
            format!(
                "this: {reference}(impl {} + ?Sized)",
                self.with_parameters(&names.types[&class], class)
            ),
        );
        let (name, result) = (
            self.with_bounds(&names.functions[&id], class),
            self.result_type("()"),
        );
        let body = self.body_or_stub(id, |this| this.whole_body(&method.body, &Ty::VOID));
        (
            Some(id),
            format!(
                "{}pub fn {name}({}){result} {{\n{body}\n}}",
                doc(&method.doc),
                parameters.join(", ")
            ),
        )
    }

    /// `super(...)` or `this(...)` on an object that already exists.
    pub(super) fn initialise(&mut self, constructor: MethodId, arguments: &[Expr]) -> Lowered {
        let arguments = self.arguments(constructor, arguments)?;
        self.call_initialiser(constructor, arguments)
    }

    fn call_initialiser(&mut self, constructor: MethodId, mut arguments: Vec<String>) -> Lowered {
        let class = self.world.methods[constructor].class;
        let access = Access::when(self.class_form(class) != Form::Shared);
        let this = self.this(access)?;
        arguments.insert(0, self.view(this, &self.this_type(class), access));
        Ok(self.checked(
            constructor,
            format!(
                "{}({})",
                self.function_path(constructor),
                arguments.join(", ")
            ),
        ) + ";")
    }
}

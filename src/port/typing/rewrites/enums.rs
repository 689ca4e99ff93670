//! The features that Java's enums have and Rust's lack: fields, and constants with methods of their
//! own.
//!
//! Both become methods that look at which constant `this` is.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library::Owner;
use crate::port::typing::{Typed, Typer, part};

impl<'a> Typer<'a> {
    /// Gives each field a method that returns it. If the field already has a plain getter, that one
    /// is used.
    pub fn add_enum_accessors(&mut self, class: ClassId) {
        for field in self.instance_fields(class) {
            let Field { name, ty, .. } = &self.world.fields[field];
            let (name, ty) = (name.clone(), ty.clone());
            let is_getter = |method: &&MethodId| {
                let source = self
                    .sources
                    .get(method)
                    .filter(|it| it.parameters.is_empty());
                let block = source.and_then(|it| self.node_at(class, &it.span).field("body"));
                let text = block
                    .map(|it| String::from_iter(it.text().split_whitespace()).replace("this.", ""));
                text == Some(format!("{{return{name};}}"))
                    && self.world.methods[**method].result.is_same(&ty)
            };
            let getter = self.world.classes[class]
                .methods
                .iter()
                .find(is_getter)
                .copied();
            let accessor = getter
                .unwrap_or_else(|| self.add_method(class, &name, Role::Plain, Vec::new(), ty));
            self.world.fields[field].source = Some(accessor);
        }
    }

    /// Gives the enum a `toString`, if only some of its constants declare one.
    pub fn add_enum_to_string(&mut self, class: ClassId) {
        let is_it = |member: Node<'_>| {
            member
                .field("name")
                .is_some_and(|name| name.text() == "toString")
                && member.list("parameters").next().is_none()
        };
        let mut constants = self.member_nodes(class).into_iter();
        let is_in_constant = constants
            .any(|member| member.kind() == "enum_constant" && member.list("body").any(is_it));
        let mut methods = self.world.classes[class].methods.iter();
        if is_in_constant && !methods.any(|&id| self.world.methods[id].role == Role::ToString) {
            let text = self.reference(Kind::Text);
            self.add_method(class, "toString", Role::ToString, Vec::new(), text);
        }
    }

    pub fn enum_method_body(&mut self, id: MethodId, block: Option<Node<'a>>) -> Vec<Stmt> {
        let class = self.body().class;
        let field = self
            .instance_fields(class)
            .into_iter()
            .find(|&it| self.world.fields[it].source == Some(id));
        let mut constants = self.member_nodes(class);
        constants.retain(|it| it.kind() == "enum_constant");

        let mut arms = Vec::new();
        for (position, &constant) in constants.iter().enumerate() {
            let body = match (self.own_version(id, constant), field) {
                (Some(body), _) => body,
                (None, Some(field)) => vec![self.part_of(constant, |this| {
                    Ok(StmtKind::Return(Some(this.field_of(constant, field)?)))
                })],
                (None, None) => continue,
            };
            let case = ExprKind::Constant(class, position).typed(self.this_type(class));
            arms.push(Arm {
                cases: vec![case],
                body,
            });
        }
        let body = match block {
            Some(block) if field.is_none() => self.block(block),
            None if self.world.methods[id].role == Role::ToString => {
                let name = self.constant_name().map(Some);
                vec![self.implied(name.map_or_else(StmtKind::Unported, StmtKind::Return))]
            }
            Some(getter) => {
                self.excuse(getter);
                Vec::new()
            }
            None => Vec::new(),
        };
        if arms.is_empty() {
            return body;
        }
        if arms.len() < constants.len() {
            arms.push(Arm {
                cases: Vec::new(),
                body,
            });
        } else if let Some(block) = block.filter(|_| field.is_none()) {
            self.omit(block, "every constant overrides this method");
        }
        let (label, subject) = (
            self.new_label(),
            ExprKind::This.typed(self.this_type(class)),
        );
        vec![self.implied(StmtKind::Switch(Switch {
            label,
            subject,
            arms,
            is_exhaustive: true,
        }))]
    }

    /// `name()`, as the result of the method.
    fn constant_name(&mut self) -> Typed {
        let name = self.library_call(Owner::Enum, Some(self.this()?), "name", &[], None)?;
        let result = self.result_type_for(&name);
        self.convert(name, &result)
    }

    /// The body with which `constant` overrides `method`, if it does.
    fn own_version(&mut self, method: MethodId, constant: Node<'a>) -> Option<Vec<Stmt>> {
        let Method {
            name, parameters, ..
        } = &self.world.methods[method];
        let is_it = |it: &Node<'_>| {
            it.field("name").is_some_and(|it| it.text() == name)
                && it.list("parameters").count() == parameters.len()
        };
        let version = constant.list("body").find(is_it)?;
        let names = version.list("parameters").filter_map(|it| it.field("name"));
        let renamed = Vec::from_iter(
            names
                .zip(parameters)
                .map(|(name, &local)| (name.text().to_owned(), local, 0)),
        );
        let outer = std::mem::replace(&mut self.body_mut().variables, renamed);
        let body = version.field("body").map(|it| self.block(it));
        self.body_mut().variables = outer;
        body
    }

    /// The argument of `constant` that the constructor stores in `field`.
    fn field_of(&mut self, constant: Node<'a>, field: FieldId) -> Typed {
        let gap = || {
            Topic::EnumFields.gap("an enum's field is ported only if it is a constant that the constructor just stores")
        };
        let class = self.body().class;
        let nodes = Vec::from_iter(constant.list("arguments"));
        let (constructor, mut arguments) =
            self.pick_constructor(class, &self.this_type(class), &nodes)?;
        let source = self.sources.get(&constructor).ok_or_else(gap)?;
        let statements = part(self.node_at(class, &source.span), "body")?.children();
        let stores = statements.map(|it| {
            let text = String::from_iter(it.text().split_whitespace()).replace("this.", "");
            let (target, value) = text.trim_end_matches(';').split_once('=')?;
            Some((
                target.to_owned(),
                source.parameters.iter().position(|it| it.name == value)?,
            ))
        });
        let stores: Vec<_> = stores.collect::<Option<_>>().ok_or_else(gap)?;
        let (_, position) = stores
            .iter()
            .rfind(|(name, _)| *name == self.world.fields[field].name)
            .ok_or_else(gap)?;

        let value = arguments.swap_remove(*position);
        let is_plain = value.ty.primitive().is_some()
            || value.ty.is_text()
            || value.ty.class().is_some_and(|it| self.world.is_enum(it));
        let has_calls = Part::Expr(&value)
            .expressions()
            .any(|it| matches!(it.kind, ExprKind::Call(_) | ExprKind::Assign(_)));
        if !is_plain || has_calls {
            return Err(gap());
        }
        let result = self.body().result.clone().ok_or_else(gap)?;
        self.convert(value, &result)
    }
}

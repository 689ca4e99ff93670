//! Finds all the code of a class, and types each piece in its own scope.

use super::accounting::Ledger;
use super::sources::Sources;
use super::{BodyTyper, Typed, part};
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library::Owner;
use crate::port::typing::junit::annotation;

pub fn type_class(sources: &Sources<'_>, world: &mut World, ledger: &mut Ledger, class: ClassId) {
    // The fields of an enum are never filled in, so their first values are not needed.
    let is_enum = world.is_enum(class);
    if !is_enum {
        let initializers = BodyTyper::new(sources, world, ledger, class).initializers();
        world.classes[class].sugar.initializers = initializers;
    }
    for node in sources.members_of_kind(class, "static_initializer") {
        let typer = BodyTyper::new(sources, world, ledger, class);
        let block = typer.without_this().static_block(node);
        world.classes[class].sugar.static_blocks.push(block);
    }
    let methods = world.classes[class].methods.clone();
    for &id in &methods {
        if world.methods[id].body.is_empty() {
            let typer = BodyTyper::new(sources, world, ledger, class);
            world.methods[id].body = typer.in_method(id).method(id);
        }
    }
    for &id in &methods {
        if let Some(node) = sources.method_node(&world.methods[id])
            && annotation(node, "ParameterizedTest").is_some()
        {
            BodyTyper::new(sources, world, ledger, class)
                .without_this()
                .add_test_of_cases(id, node);
        }
    }
    for node in sources
        .members_of_kind(class, "enum_constant")
        .into_iter()
        .filter(|_| is_enum)
    {
        let typer = BodyTyper::new(sources, world, ledger, class);
        let construction = typer.without_this().construction(node);
        let version = |&id: &MethodId| {
            let typer = BodyTyper::new(sources, world, ledger, class);
            Some((id, typer.in_method(id).version_in(node, id)?))
        };
        let methods = methods.iter().filter_map(version).collect();
        let constants = &mut world.classes[class].sugar.constants;
        constants.push(EnumConstant {
            construction,
            methods,
        });
    }
}

impl<'a> BodyTyper<'a> {
    fn method(mut self, id: MethodId) -> Vec<Stmt> {
        let method = &self.world.methods[id];
        let node = self.sources.method_node(method);
        match (&method.role, node) {
            (Role::Constructor, _) => self.constructor(id, node),
            (&Role::Initializer(field), _) => self.first_value(field).into_iter().collect(),
            (Role::Inlined, Some(node)) => {
                self.omit(node, "the cases that this lists are written in their test");
                Vec::new()
            }
            (Role::Test { .. }, Some(node)) => self.test_body(id, node),
            (Role::Equals | Role::HashCode | Role::ToString, None)
                if let Some(contents) = self.contents_of(&self.world.this(self.class)) =>
            {
                let result = self.inherited_result(contents, id).map(Some);
                vec![self.implied(result.map_or_else(StmtKind::Unported, StmtKind::Return))]
            }
            (Role::ToString, None) => {
                let name = self.constant_name().map(Some);
                vec![self.implied(name.map_or_else(StmtKind::Unported, StmtKind::Return))]
            }
            (_, Some(node)) if let Some(block) = node.field("body") => self.block(block),
            _ => Vec::new(),
        }
    }

    /// The body of a constructor. Its first statement is always the `this(...)` or `super(...)`,
    /// whether or not that is written.
    fn constructor(&mut self, id: MethodId, node: Option<Node<'a>>) -> Vec<Stmt> {
        let block = node.and_then(|node| node.field("body"));
        let (explicit, written): (Vec<_>, Vec<_>) = (block.into_iter())
            .flat_map(Node::children_and_comments)
            .partition(|statement| statement.kind() == "explicit_constructor_invocation");
        let explicit = explicit.first().copied();
        let first = self.first_call(explicit).unwrap_or_else(StmtKind::Unported);
        let mut body = vec![Stmt {
            span: explicit.map_or(0..0, Node::span),
            ..self.implied(first)
        }];
        body.extend(self.statements(written));

        let is_compact = node.is_none_or(|node| node.kind() == "compact_constructor_declaration");
        if is_compact && self.world.classes[self.class].kind == ClassKind::Record {
            let parameters = self.world.methods[id].parameters.clone();
            for (field, local) in self
                .world
                .instance_fields(self.class)
                .into_iter()
                .zip(parameters)
            {
                let value = self.read_local(local);
                let store = self.assignment(self.world.own_field(field), value);
                body.push(self.implied(store.map_or_else(StmtKind::Unported, StmtKind::Expr)));
            }
        }
        body
    }

    /// For a superclass from the library, it is a block with the steps that stand for that call.
    fn first_call(&mut self, explicit: Option<Node<'a>>) -> Typed<StmtKind> {
        let nodes: Vec<_> = (explicit.iter())
            .flat_map(|call| call.list("arguments"))
            .collect();
        let keyword = explicit.and_then(|call| call.field("constructor"));
        let declared = &self.world.classes[self.class];
        let target = match keyword.map(Node::kind) {
            Some("this") => Some(self.class),
            _ => declared.superclass,
        };
        match (target, declared.library_superclass.clone().as_deref()) {
            (Some(target), _) => self.construct_this(target, &nodes),
            (_, None | Some("TestCase")) => Ok(StmtKind::Block(None, Vec::new())),
            _ if self.world.library_exception(self.class).is_some() => self.exception_start(&nodes),
            (_, Some(name))
                if let Some(contents) = self.contents_of(&self.world.this(self.class)) =>
            {
                self.collection_start(contents, name, &nodes)
            }
            (_, Some(name)) => Err(cannot_extend(name)),
        }
    }

    fn construct_this(&mut self, target: ClassId, nodes: &[Node<'a>]) -> Typed<StmtKind> {
        let this = self.world.this_type(self.class);
        let (constructor, arguments) = self.pick_constructor(target, &this, nodes)?;
        Ok(StmtKind::Construct(constructor, arguments))
    }

    fn initializers(mut self) -> Vec<Stmt> {
        let mut steps = Vec::new();
        for field in self.world.instance_fields(self.class) {
            if let Some(value) = self.sources.first_value(field) {
                steps.push(self.statement_from(self.sources.fields[&field], |this| {
                    let target = this.world.own_field(field);
                    let value = this.first_value_as(value, &target.ty)?;
                    Ok(StmtKind::Expr(this.assignment(target, value)?))
                }));
            } else if let Some(folder) = self.temporary_folder(field) {
                let store =
                    folder.and_then(|folder| self.assignment(self.world.own_field(field), folder));
                steps.push(self.implied(store.map_or_else(StmtKind::Unported, StmtKind::Expr)));
            }
        }
        for block in self.sources.members_of_kind(self.class, "block") {
            steps.extend(self.statement(block));
        }
        steps.sort_by_key(|step| step.span.start);
        steps
    }

    /// The statement that returns the value with which a static field is declared.
    fn first_value(&mut self, field: FieldId) -> Option<Stmt> {
        let ty = self.world.fields[field].ty.clone();
        let Some(value) = self.sources.first_value(field) else {
            // The constant of an enum that has become a class is the only static field with no source.
            let is_constant = !self.sources.fields.contains_key(&field);
            let value = if is_constant {
                self.construct(ty.non_null(), &[])
            } else {
                self.temporary_folder(field)?
            };
            let value = value.and_then(|value| self.convert(value, &ty)).map(Some);
            return Some(self.implied(value.map_or_else(StmtKind::Unported, StmtKind::Return)));
        };
        Some(self.statement_from(self.sources.fields[&field], |this| {
            let value = this.first_value_as(value, &ty)?;
            Ok(StmtKind::Return(Some(this.convert(value, &ty)?)))
        }))
    }

    fn static_block(mut self, node: Node<'a>) -> StaticBlock {
        let mut fields = self.world.classes[self.class].fields.clone();
        fields.retain(|&id| {
            let field = &self.world.fields[id];
            let names_it =
                |name: Node<'_>| name.kind() == "identifier" && name.text() == field.name;
            field.is_static && node.descendants().any(names_it)
        });
        let body = node.children().flat_map(|block| self.statement(block));
        StaticBlock {
            body: body.collect(),
            fields,
        }
    }

    /// The call of the constructor for an enum's `constant`, if there is any field to fill in.
    fn construction(mut self, constant: Node<'a>) -> Option<Stmt> {
        let has_fields = !self.world.instance_fields(self.class).is_empty();
        let nodes: Vec<_> = constant.list("arguments").collect();
        has_fields.then(|| self.part_of(constant, |this| this.construct_this(this.class, &nodes)))
    }

    /// The body with which an enum's `constant` overrides the method `id`, if it does.
    fn version_in(mut self, constant: Node<'a>, id: MethodId) -> Option<Vec<Stmt>> {
        let method = &self.world.methods[id];
        let version = constant.list("body").find(|member| {
            member.field("name").map(Node::text) == Some(&method.name)
                && member.list("parameters").count() == method.parameters.len()
        })?;
        for (parameter, (name, _)) in version.list("parameters").zip(&mut self.variables) {
            *name = part(parameter, "name").ok()?.text().to_owned();
        }
        Some(self.block(version.field("body")?))
    }

    /// `name()`, which is what the `toString` of an enum returns unless it is written.
    fn constant_name(&mut self) -> Typed {
        let name = self.library_call(Owner::Enum, Some(self.this()?), "name", &[], None)?;
        let result = self.result_type_for(&name);
        self.convert(name, &result)
    }
}

fn cannot_extend(name: &str) -> Gap {
    Topic::Libraries.gap(format!(
        "this class extends `{name}`, and a class of a library cannot be extended in the port"
    ))
}

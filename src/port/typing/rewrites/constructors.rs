//! Constructors and the first values of fields, in the order in which Java runs them.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::{Typed, Typer, part};

impl<'a> Typer<'a> {
    /// The call of another constructor, then the fields' first values, then the written body.
    pub fn constructor_body(&mut self, id: MethodId, node: Option<Node<'a>>) -> Vec<Stmt> {
        let class = self.body().class;
        if self.world.is_enum(class) {
            return Vec::new();
        }
        let block = node.and_then(|it| it.field("body"));
        let mut written = Vec::from_iter(block.into_iter().flat_map(Node::children_and_comments));
        let first = written.iter().position(|it| !it.is_comment());
        let explicit = first
            .filter(|&at| written[at].kind() == "explicit_constructor_invocation")
            .map(|at| written.remove(at));
        let delegates = explicit.is_some_and(|it| {
            it.field("constructor")
                .is_some_and(|it| it.kind() == "this")
        });

        let start = self
            .first_call(explicit, delegates)
            .unwrap_or_else(|gap| Some(StmtKind::Unported(gap)));
        let span = explicit.map_or(0..0, Node::span);
        let mut body = match start {
            Some(StmtKind::Block(_, steps)) => steps,
            start => Vec::from_iter(start.map(|kind| Stmt {
                span,
                ..self.implied(kind)
            })),
        };
        if !delegates {
            let mut early = self.surrounding_stores(id);
            // A class is normally started where `new` is called. No `new` makes a test's object, so
            // its constructor starts the class.
            body.extend(
                self.start_call(class)
                    .filter(|_| self.world.classes[class].is_test),
            );
            let parameters = std::mem::take(&mut self.body_mut().variables);
            let mut steps = self.instance_initializers(class);
            // The superclass's constructor can already see the captured variables and the
            // constants, so both are stored first. javac stores the captured variables before it
            // calls that constructor, and writes a constant's value wherever it is used.
            if self.world.classes[class].superclass.is_some() {
                early.extend(steps.extract_if(.., |it| self.sets_a_constant(it)));
            }
            body.splice(..0, early);
            body.extend(steps);
            self.body_mut().variables = parameters;
        }
        body.extend(self.statements(written));

        let is_compact = node.is_none_or(|it| it.kind() == "compact_constructor_declaration");
        if self.world.classes[class].kind == ClassKind::Record && is_compact {
            for (field, local) in self
                .instance_fields(class)
                .into_iter()
                .zip(self.world.methods[id].parameters.clone())
            {
                body.push(self.store(field, local));
            }
        }
        body.extend(self.fixture_steps(class));
        body
    }

    fn sets_a_constant(&self, step: &Stmt) -> bool {
        let StmtKind::Expr(Expr {
            kind: ExprKind::Assign(it),
            ..
        }) = &step.kind
        else {
            return false;
        };
        let is_constant = |part: &Expr| match &part.kind {
            ExprKind::Literal(literal) => *literal != Literal::Null,
            ExprKind::Static(field) => self.is_final(*field),
            kind => matches!(
                kind,
                ExprKind::Convert(_)
                    | ExprKind::Unary(..)
                    | ExprKind::Binary(..)
                    | ExprKind::Format(_)
            ),
        };
        let ty = &it.target.ty;
        (ty.is_text() || ty.primitive().is_some() && ty.null.is_none())
            && it
                .target
                .own_field()
                .is_some_and(|field| self.is_final(field))
            && Part::Expr(&it.value).expressions().all(is_constant)
    }

    /// `this.field = local;`
    pub fn store(&mut self, field: FieldId, local: LocalId) -> Stmt {
        let value = self.read_local(local);
        let assignment = self.assignment(self.own_field(field), value);
        self.implied(assignment.map_or_else(StmtKind::Unported, StmtKind::Expr))
    }

    fn first_call(
        &mut self,
        explicit: Option<Node<'a>>,
        delegates: bool,
    ) -> Typed<Option<StmtKind>> {
        if let Some(call) = self.forwarded_construction() {
            return Ok(Some(call));
        }
        let class = self.body().class;
        let nodes = Vec::from_iter(explicit.into_iter().flat_map(|it| it.list("arguments")));
        let declared = &self.world.classes[class];
        let target = if delegates {
            Some(class)
        } else {
            declared.superclass
        };
        if let Some(target) = target {
            let (constructor, arguments) =
                self.pick_constructor(target, &self.this_type(class), &nodes)?;
            return Ok(Some(StmtKind::Construct(constructor, arguments)));
        }
        match declared.library_superclass.clone() {
            None => Ok(None),
            Some(_) if self.world.library_exception(class).is_some() => {
                self.exception_start(&nodes).map(Some)
            }
            Some(name) if name == "TestCase" => Ok(None),
            Some(name) => Err(Topic::Libraries.gap(format!("this class extends `{name}`, and a class of a library cannot be extended in the port"))),
        }
    }

    fn instance_initializers(&mut self, class: ClassId) -> Vec<Stmt> {
        let mut steps = Vec::new();
        for field in self.instance_fields(class) {
            if let Some(&node) = self.field_nodes.get(&field)
                && node.field("value").is_some()
            {
                steps.push(self.statement_from(node, |this| {
                    let target = this.own_field(field);
                    let value = this.expression(part(node, "value")?, Some(&target.ty))?;
                    Ok(StmtKind::Expr(this.assignment(target, value)?))
                }));
            }
        }
        for block in self
            .member_nodes(class)
            .into_iter()
            .filter(|it| it.kind() == "block")
        {
            steps.extend(self.statement(block));
        }
        steps.sort_by_key(|it| it.span.start);
        steps
    }

    /// The body of the method that gives a static field its first value. It includes the static
    /// blocks that name the field.
    pub fn initializer_body(&mut self, field: FieldId) -> Vec<Stmt> {
        let Field {
            class, name, ty, ..
        } = &self.world.fields[field];
        let (class, name, ty) = (*class, name.clone(), ty.clone());
        let written = self.field_nodes.get(&field);
        let Some(&node) = written.filter(|_| !self.is_set_at_start(field)) else {
            let value = self.default_value(&ty);
            let kind = value.map_or_else(StmtKind::Unported, |it| StmtKind::Return(Some(it)));
            return vec![self.implied(kind)];
        };
        let mut blocks = self.member_nodes(class);
        blocks.retain(|it| {
            it.kind() == "static_initializer" && it.descendants().any(|it| it.text() == name)
        });
        let is_constant = node.field("value").is_some()
            && (ty.is_text() || ty.primitive().is_some())
            && self.is_final(field);
        let first_value = |this: &mut Self| match node.field("value") {
            Some(value) => this.expression_as(value, &ty),
            None => this.default_value(&ty),
        };
        if blocks.is_empty() || is_constant {
            return vec![
                self.statement_from(node, |this| Ok(StmtKind::Return(Some(first_value(this)?)))),
            ];
        }

        // Inside the blocks, a local variable stands for the field, because the field itself has no
        // value yet.
        let local = self.declare(&name, ty.clone());
        let mut body = vec![self.statement_from(node, |this| {
            let has_value = node.field("value").is_some() || !this.is_final(field);
            Ok(StmtKind::Declare(
                local,
                has_value.then(|| first_value(this)).transpose()?,
            ))
        })];
        for block in blocks.into_iter().flat_map(Node::children) {
            body.extend(self.block(block));
        }
        let value = self.read_local(local);
        body.push(self.implied(StmtKind::Return(Some(value))));
        body
    }

    pub fn is_final(&self, field: FieldId) -> bool {
        let Field { class, name, .. } = &self.world.fields[field];
        self.program.classes[*class]
            .declared
            .fields
            .iter()
            .any(|it| it.name == *name && it.modifiers.is_final)
    }

    /// What a field or an element of an array holds before it is assigned.
    pub fn default_value(&mut self, ty: &Ty) -> Typed {
        let value = match ty.primitive().filter(|_| ty.null.is_none()) {
            Some(Primitive::Boolean) => Expr::boolean(false),
            Some(_) => Expr::int(0),
            None => self.null(),
        };
        self.convert(value, ty)
    }
}

//! Static code that must run at a certain moment. Java runs it when its class is first used. Here
//! it becomes a function, the "start" of the class, which every use of the class calls first.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::{Typed, Typer, part};

const FLAG: &str = "isStarted";

impl<'a> Typer<'a> {
    pub fn add_starts(&mut self) {
        for class in self.needs.timed_starts.clone() {
            let flag = self.add_field(class, FLAG, Ty::BOOLEAN);
            self.make_static(flag);
            let id = self.add_method(class, "startClass", Role::Plain, Vec::new(), Ty::VOID);
            let method = &mut self.world.methods[id];
            method.is_static = true;
            method.doc = "What Java does when this class is first used.".to_owned();
            self.starts.insert(class, id);
            self.world.classes[class].has_loose_start = false;
        }
    }

    /// Whether the start of its class gives `field` its first value.
    pub fn is_set_at_start(&self, field: FieldId) -> bool {
        let is_literal = |it: Node<'_>| {
            it.descendants()
                .all(|it| !it.kind().ends_with("identifier"))
        };
        let value = self
            .field_nodes
            .get(&field)
            .and_then(|it| it.field("value"));
        let Field { class, ty, .. } = &self.world.fields[field];
        let is_constant = self.is_final(field)
            && (ty.is_text() || ty.primitive().is_some())
            && value.is_some_and(is_literal);
        self.starts.contains_key(class) && !is_constant
    }

    /// The call of the start function of `class`, if it or a superclass has one.
    pub fn start_call(&self, class: ClassId) -> Option<Stmt> {
        let mut classes = self.world.superclasses(class);
        let call = Call {
            method: *classes.find_map(|it| self.starts.get(&it))?,
            receiver: None,
            is_super: false,
            arguments: Vec::new(),
        };
        Some(self.implied(StmtKind::Expr(ExprKind::Call(call).typed(Ty::VOID))))
    }

    /// `value`, which uses `class`, after a call that starts that class. Inside the class or a
    /// subclass no call is added, because the class has been started already.
    pub fn after_start(&self, class: ClassId, value: Expr) -> Expr {
        let is_started = self
            .world
            .superclasses(self.body().class)
            .any(|it| it == class);
        value.after(Vec::from_iter(
            self.start_call(class).filter(|_| !is_started),
        ))
    }

    pub fn start_body(&mut self) -> Vec<Stmt> {
        let class = self.body().class;
        let mut steps = Vec::new();
        for field in self.world.classes[class].fields.clone() {
            if let Some(&node) = self.field_nodes.get(&field)
                && self.world.fields[field].is_static
                && self.is_set_at_start(field)
                && node.field("value").is_some()
            {
                steps.push(self.statement_from(node, |this| {
                    let target = this.static_field(field);
                    let value = this.expression(part(node, "value")?, Some(&target.ty))?;
                    Ok(StmtKind::Expr(this.assignment(target, value)?))
                }));
            }
        }
        for member in self.member_nodes(class) {
            let blocks = member
                .children()
                .filter(|_| member.kind() == "static_initializer");
            steps.extend(blocks.flat_map(|it| self.statement(it)));
        }
        steps.sort_by_key(|it| it.span.start);

        let parent = self.world.classes[class].superclass;
        let first = self.guard_against_second_start().unwrap_or_default();
        let parents_start = parent.and_then(|it| self.start_call(it));
        first
            .into_iter()
            .chain(parents_start)
            .chain(steps)
            .collect()
    }

    fn guard_against_second_start(&mut self) -> Typed<Vec<Stmt>> {
        let mut fields = self.world.classes[self.body().class].fields.iter();
        let flag = fields.rfind(|&&it| self.world.fields[it].name == FLAG);
        let flag = self.static_field(*flag.expect("a timed start has a flag"));
        let leave = vec![self.implied(StmtKind::Return(None))];
        let mark = self.assignment(flag.clone(), Expr::boolean(true))?;
        Ok(vec![
            self.implied(StmtKind::If(flag, leave, Vec::new())),
            self.implied(StmtKind::Expr(mark)),
        ])
    }
}

//! The statement `items.forEach(...)` becomes a loop.

use super::{change_bodies, library_call};
use crate::port::ir::*;
use crate::port::library::{Owner, sugar};

pub fn desugar(world: &mut World) {
    change_bodies(world, |world, _, body| {
        let mut label = Part::Block(body).unused_label();
        PartMut::Block(body).change_all(&mut |part| {
            if let PartMut::Stmt(statement) = part
                && let Some((items, action)) = as_for_each(statement)
            {
                statement.kind = as_loop(world, label, items, action, statement.origin);
                label.0 += 1;
            }
        });
    });
}

fn as_for_each(statement: &Stmt) -> Option<(Expr, Lambda)> {
    if let StmtKind::Expr(value) = &statement.kind
        && let ExprKind::Library(call) = &value.kind
        && std::ptr::eq(call.row, &sugar::FOR_EACH)
        && let ExprKind::Lambda(action) = &call.arguments[0].kind
    {
        return Some((*call.receiver.clone()?, (**action).clone()));
    }
    None
}

fn as_loop(world: &mut World, label: Label, items: Expr, action: Lambda, at: Origin) -> StmtKind {
    let mut body = action.body;
    let statements = Part::Block(&body).statements();
    if (statements.iter()).any(|kind| matches!(kind, StmtKind::Return(_))) {
        let reason = "write this `forEach` as a loop, with `continue` for its `return`";
        return StmtKind::Unported(Topic::Streams.gap(reason));
    }
    let item = match action.parameters[..] {
        [key, value] => {
            let entry = world.new_local("entry", items.ty.arguments()[0].clone());
            let halves = [("getKey", key), ("getValue", value)].map(|(getter, local)| {
                let owner = Owner::Library(Lib::Entry);
                let half = library_call(owner, (getter, &[]), world.local(entry), Vec::new());
                StmtKind::Declare(local, Some(half.typed(world.local(local).ty))).at(at)
            });
            body.splice(..0, halves);
            entry
        }
        _ => action.parameters[0],
    };
    StmtKind::ForEach {
        label,
        item,
        items,
        body,
    }
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::port::tests::java_text::{Passes, check};

    const PASSES: Passes = &[super::desugar];

    #[test]
    fn a_list_and_a_map() {
        check(
            PASSES,
            "import java.util.*;
            class A {
                void f(List<String> names, Map<String, Integer> ages) {
                    names.forEach(System.out::println);
                    ages.forEach((name, age) -> System.out.print(name + age));
                }
            }",
            expect![[r#"
                class A {
                    f(List names, Map ages) {
                        for (String it : names) {
                            print("{it}\n");
                        }
                        for (Entry entry : ages.entrySet()) {
                            String name = entry.getKey();
                            Integer age = entry.getValue();
                            print("{name}{age}");
                        }
                    }
                }
            "#]],
        );
    }
}

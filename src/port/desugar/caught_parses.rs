//! A number that is parsed inside a `try` which catches a bad one is parsed into a `Result`. Anywhere
//! else a bad number is a panic.

use crate::port::analysis::throws::catches;
use crate::port::ir::*;
use crate::port::library::{self, Owner};

pub fn desugar(world: &mut World) {
    let bad_number = Exception::Library("NumberFormatException");
    super::change_bodies(world, |world, _, body| {
        PartMut::Block(body).change_all(&mut |part| {
            if let PartMut::Stmt(Stmt {
                kind: StmtKind::Try(java),
                ..
            }) = part
                && java
                    .classes()
                    .into_iter()
                    .any(|class| catches(world, class, bad_number))
            {
                use_results(PartMut::Block(&mut java.body));
            }
        });
    });
}

fn use_results(mut code: PartMut<'_>) {
    if let PartMut::Expr(value) = &mut code {
        match &mut value.kind {
            // An `Err` cannot leave a closure.
            ExprKind::Lambda(_) | ExprKind::AssertThrows(..) => return,
            ExprKind::Library(call) if call.row.rust.starts_with("java::parse") => {
                let mut tried = library::rows(Owner::Static("new"), "Parse");
                call.row = tried
                    .find(|row| row.result == call.row.result)
                    .unwrap_or(call.row);
            }
            _ => {}
        }
    }
    code.children().into_iter().for_each(use_results);
}

#[test]
fn only_a_parse_whose_failure_is_caught_changes() {
    let java = "class A { void f(String text) {
        try { Integer.parseInt(text); } catch (IllegalArgumentException e) { Integer.parseInt(text); }
        try { Integer.parseInt(text); } catch (IllegalStateException e) {} } }";
    crate::port::tests::java_text::check(
        &[desugar],
        java,
        expect_test::expect![[r#"
        class A {
            f(String text) {
                try { library.Parse(text); } catch { library.parseInt(text); }
                try { library.parseInt(text); } catch {}
            }
        }
    "#]],
    );
}

//! A function that takes any `IntoIterator` calls `into_iter` by itself.

use super::arrays::as_array;
use crate::port::rust::{Expr, Provider, Root};

/// The functions and the methods of the library whose last parameter is an `IntoIterator`.
const TAKING_ITEMS: [&str; 6] = [
    "extend",
    "format",
    "from_iter",
    "hash_all",
    "insert_all",
    "paste",
];

pub fn tidy(call: &Expr) -> Option<Expr> {
    let (name, arguments) = match call {
        Expr::MethodCall(_, method, arguments) if method.provider == Provider::Library => {
            (method.segment.name.as_str(), arguments)
        }
        Expr::Call(function, arguments) => match &**function {
            Expr::Path(path) if !matches!(path.root, Root::Module(_) | Root::TypeIn(_)) => {
                (path.last_name(), arguments)
            }
            _ => return None,
        },
        _ => return None,
    };
    let collection = arguments
        .last()?
        .receiver_of("into_iter")
        .filter(|_| TAKING_ITEMS.contains(&name))?;
    let collection = as_array(collection).unwrap_or_else(|| collection.clone());
    Some(call.with_argument(arguments.len() - 1, collection))
}

#[test]
fn a_list_is_passed_as_it_is() {
    crate::port::tidy::check_body(
        "sizes.extend(vec![1, 2].into_iter()); java::sorted(sizes.into_iter());",
        expect_test::expect![[r#"
            fn f() {
                sizes.extend([1, 2]);
                java::sorted(sizes.into_iter());
            }
        "#]],
    );
}

//! A type whose public `new` takes nothing also implements `Default`, as Rust's own types do.

use crate::port::rust::{ImplHead, Item, ItemKind, Signature, Type, call};

pub fn tidy(module: &mut Vec<Item>) {
    // No other crate can use the fixture of a test.
    if module.iter().any(Item::is_test) {
        return;
    }
    let with_default = |item: Item| {
        let default = default_impl(&item);
        [item].into_iter().chain(default)
    };
    *module = module.drain(..).flat_map(with_default).collect();
}

/// The `impl Default` that should follow `item`, if any.
fn default_impl(item: &Item) -> Option<Item> {
    let ItemKind::Impl(head, members) = &item.kind else {
        return None;
    };
    let taking_nothing = |name| Signature::new(name, Type::named("Self"));
    let is_plain_new = |member: &Item| match &member.kind {
        ItemKind::Function(signature, _) => member.is_public && *signature == taking_nothing("new"),
        _ => false,
    };
    members.iter().any(is_plain_new).then(|| {
        let head = ImplHead {
            implemented: Some("Default".into()),
            ..head.clone()
        };
        let body = call("Self::new", []).into_block();
        let default = Item::function(taking_nothing("default"), body);
        Item {
            origin: item.origin,
            ..ItemKind::Impl(head, vec![default]).into()
        }
    })
}

#[test]
fn only_a_new_without_parameters_is_a_default() {
    crate::port::tidy::check(
        "impl Bag { pub fn new() -> Self { Self } }
         impl Tin { pub fn new(_size: i32) -> Self { Self } }",
        expect_test::expect![[r#"
            impl Bag {
                pub fn new() -> Self {
                    Self
                }
            }

            impl Default for Bag {
                fn default() -> Self {
                    Self::new()
                }
            }

            impl Tin {
                pub fn new(_size: i32) -> Self {
                    Self
                }
            }
        "#]],
    );
}

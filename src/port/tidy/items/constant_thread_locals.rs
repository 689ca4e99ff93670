//! A `thread_local!` whose first value rustc can work out gets `const { .. }` around that value. It
//! then needs no check for its first use.

use crate::port::rust::{Expr, Item, ItemKind};

/// The functions that the port calls to make an empty or a wrapped value, and that are `const`.
#[rustfmt::skip]
const CONSTRUCTORS: [&str; 7] = [
    "BTreeMap::new", "BTreeSet::new", "Cell::new", "RefCell::new", "Some", "String::new", "Vec::new",
];

pub fn tidy(item: &mut Item) {
    if let ItemKind::ThreadLocal(_, _, value) = &mut item.kind
        && is_constant(value)
    {
        *value = Expr::Const(Box::new(value.clone()));
    }
}

fn is_constant(value: &Expr) -> bool {
    match value {
        Expr::Literal(_) => true,
        Expr::Path(path) => path.is("None"),
        Expr::Call(_, arguments) => {
            CONSTRUCTORS.iter().any(|name| value.is_call(name)) && arguments.iter().all(is_constant)
        }
        _ => false,
    }
}

#[test]
fn a_value_that_allocates_is_not_constant() {
    use crate::port::rust::{ModuleId, Path, Type, integer, printer};

    let mut items = ["Cell", "Rc"].map(|wrapper| {
        let ty = Type::named("i32").inside(wrapper);
        let value = integer(0).inside(Path::from(wrapper).join("new"));
        ItemKind::ThreadLocal("COUNT".to_owned(), ty, value).into()
    });
    items.iter_mut().for_each(tidy);
    expect_test::expect![[r#"
        thread_local! {
            static COUNT: Cell<i32> = const { Cell::new(0) };
        }

        thread_local! {
            static COUNT: Rc<i32> = Rc::new(0);
        }
    "#]]
    .assert_eq(&printer::print(ModuleId::Errors, &items, &[]).text);
}

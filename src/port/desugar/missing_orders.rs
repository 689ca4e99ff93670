//! A generic class may cast its items to `Comparable` if it is given no comparator. In Rust its type parameter then has
//! the bound `Ord`, so a class that is not `Comparable` needs a `compareTo` too, though none that can be run.

use crate::port::ir::*;

pub fn desugar(world: &mut World) {
    let casts = |method: &Method| {
        Part::Block(&method.body)
            .expressions()
            .any(|value| world.cast_to_comparable(method, value).is_some())
    };
    if !world.methods.values().any(casts) {
        return;
    }
    let arguments = world.type_arguments().into_iter();
    let classes: Vec<ClassId> = arguments.filter_map(|(ty, _)| ty.class()).collect();
    for class in classes {
        let has_order = |other| world.special(other, &Role::CompareTo).is_some();
        let is_related = |other: &ClassId| world.is_subtype(*other, class);
        if world.is_enum(class)
            || world
                .class_ids()
                .into_iter()
                .filter(is_related)
                .any(has_order)
        {
            continue;
        }
        let other = world.new_local("other", world.this_type(class));
        let gap =
            Topic::Sorting.gap("this class is not `Comparable`, so Java throws an exception here");
        let value = ExprKind::Unported(gap).typed(Ty::INT);
        world.add_unless_written(class, "compareTo", Role::CompareTo, vec![other], value);
    }
}

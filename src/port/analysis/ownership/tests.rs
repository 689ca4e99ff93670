//! Each test shows the plan for a small program: how each field and variable holds its object, and
//! how each method takes its receiver and its parameters.

use std::fmt::Write;

use expect_test::{Expect, expect};

use super::{Access, Form, Plan, Wishes};
use crate::port::analysis::Facts;
use crate::port::desugar::desugar;
use crate::port::ir::*;
use crate::port::tests::java_text::typed;

const CAT: &str = "class Cat { int lives; void fall() { lives--; } void bite(Cat other) { other.fall(); lives++; } }";

/// Shows the plan for `java`, which can use the class in [`CAT`].
fn check(java: &str, expected: Expect) {
    let mut world = typed(&format!("import java.util.*; {CAT} {java}"));
    desugar(&mut world);
    let facts = Facts::new(world);
    let (plan, world) = (Plan::new(&facts, &Wishes::default()), &facts.world);

    let mut text = String::new();
    for (id, class) in world.classes.iter() {
        if plan.has_cells(id) {
            writeln!(text, "{} has cells", class.name).unwrap();
        }
        for field in class
            .fields
            .iter()
            .map(|&field| &world.fields[field])
            .filter(|field| is_object(&field.ty))
        {
            writeln!(
                text,
                "{}.{}: {}",
                class.name,
                field.name,
                held(&plan, &field.ty)
            )
            .unwrap();
        }
        for &method in class
            .methods
            .iter()
            .filter(|&&method| class.name != "Cat" && world.methods[method].span.is_some())
        {
            writeln!(text, "{}", describe(&plan, method)).unwrap();
        }
    }
    expected.assert_eq(&text);
}

fn describe(plan: &Plan<'_>, id: MethodId) -> String {
    let (method, locals) = (&plan.world.methods[id], &plan.world.locals);
    let lent = |access| if access == Access::Write { "&mut" } else { "&" };
    let own = if plan.receiver_access(id) == Access::Write {
        "&mut self"
    } else {
        "&self"
    };
    let receiver = (!method.is_static && method.role != Role::Constructor).then(|| own.to_owned());
    let declared = Part::Block(&method.body).all().flat_map(Part::declared);
    let variables = method
        .parameters
        .iter()
        .copied()
        .chain(declared)
        .filter(|&local| is_object(&locals[local].ty))
        .map(|local| {
            let Local { name, ty, .. } = &locals[local];
            let is_view = plan.is_view(&ExprKind::Local(local).typed(ty.clone()))
                || plan.passing.items.contains(&local);
            let form = if is_view {
                lent(plan.access_through(plan.variable(local))).to_owned()
            } else {
                held(plan, ty)
            };
            format!("{name}: {form}")
        });
    format!(
        "{}({})",
        method.name,
        receiver
            .into_iter()
            .chain(variables)
            .collect::<Vec<_>>()
            .join(", ")
    )
}

fn is_object(ty: &Ty) -> bool {
    ty.class().is_some() || ty.lib().is_some_and(Lib::is_sequence)
}

fn held(plan: &Plan<'_>, ty: &Ty) -> String {
    let form = match plan.form(ty) {
        Form::Owned if plan.pointer(ty).is_some() => "Boxed".to_owned(),
        form => format!("{form:?}"),
    };
    match ty.arguments() {
        [item] if is_object(item) => format!("{form} list of {}", held(plan, item)),
        _ => form,
    }
}

#[test]
fn an_object_is_moved_at_its_last_use_and_lent_before_that() {
    check(
        "
        class Home {
            List<Cat> cats = new ArrayList<>();
            void adopt(Cat cat) { cat.fall(); cats.add(cat); }
            void scare() { for (Cat cat : cats) cat.fall(); }
            int first() { Cat cat = cats.get(0); return cat.lives; }
        }",
        expect![[r#"
            Home.cats: Owned list of Owned
            adopt(&mut self, cat: Owned)
            scare(&mut self, cat: &mut)
            first(&self, cat: &)
        "#]],
    );
}

#[test]
fn only_the_places_that_share_an_object_pay_for_it() {
    check("
        class Main {
            static void shared() { Cat cat = new Cat(); List<Cat> all = new ArrayList<>(); all.add(cat); cat.fall(); }
            static void alone() { Cat cat = new Cat(); cat.bite(new Cat()); }
            static void unchanged() { Cat cat = new Cat(); List<Cat> all = new ArrayList<>(); all.add(cat); all.add(cat); }
        }", expect![[r#"
            shared(cat: Guarded, all: Value list of Guarded)
            alone(cat: Owned)
            unchanged(cat: Value, all: Value list of Value)
        "#]]);
}

#[test]
fn an_object_whose_identity_is_compared_is_never_cloned() {
    check("
        class Main {
            static boolean twice() { Cat cat = new Cat(); List<Cat> all = List.of(cat, cat); return all.get(0) == all.get(1); }
        }", expect![[r#"
            twice(cat: Shared, all: Value list of Shared)
        "#]]);
}

#[test]
fn objects_from_two_lists_are_proved_to_differ() {
    check(
        "
        class Main {
            static Cat last(List<Cat> cats) { return cats.get(cats.size() - 1); }
            static void play() {
                List<Cat> ours = List.of(new Cat()), theirs = List.of(new Cat());
                last(ours).bite(last(theirs));
                last(theirs).bite(last(ours));
            }
        }",
        expect![[r#"
            last(cats: &)
            play(ours: Value list of Guarded, theirs: Value list of Guarded)
        "#]],
    );
}

#[test]
fn objects_from_one_list_may_be_the_same() {
    check("
        class Main { static void play(int at) { List<Cat> all = List.of(new Cat()); all.get(0).bite(all.get(at)); } }", expect![[r#"
            Cat has cells
            play(all: Value list of Shared)
        "#]]);
}

#[test]
fn an_object_that_is_passed_to_itself_has_cells() {
    check(
        "
        class Main { static void play() { Cat cat = new Cat(); cat.bite(cat); } }",
        expect![[r#"
            Cat has cells
            play(cat: Owned)
        "#]],
    );
}

#[test]
fn an_object_that_is_reached_again_through_another_has_cells() {
    check("
        class Clock { int ticks; Alarm alarm; void tick() { ticks++; alarm.ring(); } }
        class Alarm { Clock clock; void ring() { System.out.println(clock.ticks); } }
        class Main {
            static void play() { Clock clock = new Clock(); clock.alarm = new Alarm(); clock.alarm.clock = clock; clock.tick(); }
        }", expect![[r#"
            Clock has cells
            Clock.alarm: Guarded
            tick(&self)
            Alarm.clock: Shared
            ring(&self)
            play(clock: Shared)
        "#]]);
}

#[test]
fn a_borrow_that_outlives_a_change_becomes_a_share() {
    check(
        "
        class Home {
            Cat cat = new Cat();
            void swap() { Cat old = cat; cat = new Cat(); old.fall(); }
        }",
        expect![[r#"
            Home.cat: Guarded
            swap(&mut self, old: Guarded)
        "#]],
    );
}

#[test]
fn a_tree_that_owns_its_nodes_boxes_them() {
    check(
        "
        class Node {
            Node next;
            void grow() { if (next == null) next = new Node(); else next.grow(); }
        }",
        expect![[r#"
            Node.next: Boxed
            grow(&mut self)
        "#]],
    );
}

#[test]
fn a_method_that_only_finds_an_item_lends_it() {
    check(
        "
        class Home {
            List<Cat> cats = new ArrayList<>();
            Cat weakest() { for (Cat cat : cats) if (cat.lives == 1) return cat; return null; }
            void scare() { Cat found = weakest(); if (found != null) found.fall(); }
        }",
        expect![[r#"
            Home.cats: Owned list of Owned
            weakest(&self, cat: &)
            scare(&mut self, found: &mut)
        "#]],
    );
}

//! Which arrows the source gives.

use expect_test::expect;

use crate::fixture::check;

#[test]
fn both_spellings_of_a_supertrait() {
    check(
        "trait Bird {} trait Diver: Bird + Clone {} trait Hunter where Self: Diver {}
         struct Auk; impl Bird for Auk {} impl Diver for Auk {}",
        expect![[r#"
            types: Auk Bird Diver Hunter
            Auk Realization Bird
            Auk Realization Diver
            Diver Generalization Bird
            Hunter Generalization Diver
        "#]],
    );
}

#[test]
fn a_blanket_or_negative_impl_makes_no_arrow() {
    check(
        "trait Bird {} trait Sings {} struct B; struct Rock;
         impl<B: Bird + ?Sized> Sings for B {} impl !Bird for Rock {} impl Bird for Box<Rock> {}",
        expect![[r#"
            types: B Bird Rock Sings
        "#]],
    );
}

#[test]
fn an_impl_belongs_to_its_type_wherever_it_is() {
    check(
        "mod birds { pub struct Auk; pub struct Tern; pub struct Gull; }
         mod air {
             pub struct Gust;
             pub trait Flies { fn flap(&self) -> Gust; }
             impl Flies for crate::birds::Auk { fn flap(&self) -> Gust { Gust } }
         }
         fn hidden() { struct Gull; impl air::Flies for Gull {} impl air::Flies for birds::Tern {} }",
        expect![[r#"
            types: air::Flies air::Gust birds::Auk birds::Gull birds::Tern
            air::Flies Dependency air::Gust
            birds::Auk Realization air::Flies
            birds::Auk Dependency air::Gust
            birds::Tern Realization air::Flies
        "#]],
    );
}

#[test]
fn pointers_say_how_a_field_is_held() {
    check(
        "use std::{rc::{Rc as Shared, Weak}, sync::*};
         struct Egg; trait Bird {}
         struct Nest<'a> {
             value: Egg, boxed: Box<dyn Bird + Send>, shared: Shared<RefCell<Egg>>,
             threads: Vec<Arc<Mutex<Egg>>>, weak: Weak<Egg>, lent: &'a mut [Egg], raw: *const Egg,
             closure: Box<dyn Fn(Egg)>,
         }",
        expect![[r#"
            types: Bird Egg Nest
            Nest Composition Bird boxed 1
            Nest Composition Egg value 1
            Nest Aggregation Egg shared 1
            Nest Aggregation Egg threads *
            Nest Association Egg weak 0..1
            Nest Association Egg lent *
            Nest Association Egg raw 0..1
            Nest Association Egg closure *
        "#]],
    );
}

#[test]
fn containers_give_multiplicities() {
    check(
        "struct Egg;
         struct Nest<const N: usize> {
             maybe: Option<Egg>, list: Vec<Option<Egg>>, map: HashMap<u8, Egg>, pair: (Egg, Egg),
             grid: [[Egg; 2]; 3], named: [Egg; N],
         }",
        expect![[r#"
            types: Egg Nest
            Nest Composition Egg maybe 0..1
            Nest Composition Egg list *
            Nest Composition Egg map *
            Nest Composition Egg pair 2
            Nest Composition Egg grid 6
            Nest Composition Egg named N
        "#]],
    );
}

#[test]
fn aliases_and_wrappers_are_seen_through() {
    check(
        "trait Bird {} struct Egg;
         type Flock = Vec<Box<dyn Bird>>; type Maybe<T> = Option<T>;
         struct Handle<'a, T: ?Sized>(&'a u8, Rc<T>);
         struct Colony { flock: Flock, egg: Maybe<Egg>, chief: Handle<'static, dyn Bird> }",
        expect![[r#"
            types: Bird Colony Egg Handle
            Colony Composition Bird flock *
            Colony Aggregation Bird chief 1
            Colony Composition Egg egg 0..1
            Colony Composition Handle chief 1
        "#]],
    );
}

#[test]
fn variants_tuples_and_unions_hold_too() {
    check(
        "struct Egg; struct Pair(u8, Egg); union Raw { egg: ManuallyDrop<Egg> }
         enum Tree { Leaf(Egg), Fork(Box<Self>, Box<Tree>), Tagged { pair: Pair } }",
        expect![[r#"
            types: Egg Pair Raw Tree
            Pair Composition Egg 1 1
            Raw Composition Egg egg 1
            Tree Composition Egg Leaf 0..1
            Tree Composition Pair Tagged.pair 0..1
            Tree Composition Tree Fork *
        "#]],
    );
}

#[test]
fn a_field_absorbs_a_dependency() {
    check(
        "struct Card; struct Dice; struct Rule; trait Game {}
         struct Hand<G: Game> { cards: Vec<Card>, rule: fn(Rule), next: G::Card }
         impl<G> Hand<G> { fn add(&mut self, _: Card) -> Self {} }
         impl<G> Hand<G> { fn roll(&self) -> impl Iterator<Item = Dice> {} }",
        expect![[r#"
            types: Card Dice Game Hand Rule
            Hand Composition Card cards *
            Hand Dependency Dice
            Hand Dependency Game
            Hand Dependency Rule
        "#]],
    );
}

#[test]
fn only_compiled_code_counts() {
    check(
        r#"struct Dice;
         #[cfg(test)] mod tests { struct Loaded; }
         #[cfg(not(test))] struct Cup { #[cfg(feature = "off")] dice: Dice }
         #[cfg(any(unix, windows))] struct Host;
         #[cfg(all(unix, windows))] struct Never;
         #[cfg_attr(true, cfg(false))] struct Carried;
         mod off { #![cfg(doc)] struct Inner; }"#,
        expect![[r#"
            types: Cup Dice Host
        "#]],
    );
}

#[test]
fn modern_syntax_parses() {
    check(
        r#"struct Floe;
         trait Swim { async fn dive(&self); fn route(&self) -> impl Sized + use<Self>; }
         unsafe extern "C" { pub safe fn depth() -> u8; }
         fn deep(d: Option<u8>) { impl Swim for Floe {} if let Some(m) = d && m > 9 { c"x"; } }"#,
        expect![[r#"
            types: Floe Swim
            Floe Realization Swim
        "#]],
    );
}

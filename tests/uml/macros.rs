//! What macros declare is drawn, or else the macro is named. Never silence.

use expect_test::expect;

use crate::fixture::check;

#[test]
fn the_crates_own_macros_are_expanded() {
    check(
        "trait Bird {} struct Egg;
         #[macro_use] mod macros {
             macro_rules! species {
                 (@one $name:ident $($field:ident: $held:ty),*) => {
                     struct $name { $($field: $held),* } impl $crate::Bird for $name {}
                 };
                 ($($name:ident $({ $($body:tt)* })?);+ $(;)?) => {
                     $(species!(@one $name $($($body)*)?);)+
                 };
             }
         }
         species!(Gentoo; Emperor { egg: Option<Egg>, age: u8 };);",
        expect![[r#"
            types: Bird Egg Emperor Gentoo
            Emperor Realization Bird
            Emperor Composition Egg egg 0..1
            Gentoo Realization Bird
        "#]],
    );
}

#[test]
fn the_latest_definition_wins() {
    check(
        "macro_rules! m { () => { struct First; } } m!();
         macro_rules! m { () => { struct Second; } } m!();",
        expect![[r#"
            types: First Second
        "#]],
    );
}

#[test]
fn macros_that_choose_by_cfg() {
    check(
        "macro_rules! tests { ($($item:item)*) => { $(#[cfg(test)] $item)* } }
         tests! { struct A; struct B; }
         cfg_if::cfg_if! { if #[cfg(test)] { struct C; } else if #[cfg(true)] { struct D; } else { struct E; } }
         cfg_select! { test => { struct F; } _ => { struct G; } }",
        expect![[r#"
            types: D G
        "#]],
    );
}

#[test]
fn other_macros_are_named_once() {
    check(
        "pin_project! { struct Pinned { #[pin] egg: Egg } }
         bitflags! { struct A: u8 {} } bitflags! { struct B: u8 {} }
         struct Egg; impl Egg { getters!(); }",
        expect![[r#"
            types: Egg Pinned
            Pinned Composition Egg egg 1
            warning: these macros were not expanded, so what they declare may be missing: bitflags!, getters!, pin_project!
        "#]],
    );
}

#[test]
fn endless_macros_end() {
    check(
        "struct Egg;
         macro_rules! again { () => { again!(); } } again!();
         macro_rules! swell { ($($t:tt)*) => { swell!{ [$($t)* $($t)*] [$($t)* $($t)*] } } } swell!{ x }",
        expect![[r#"
            types: Egg
            warning: these macros were not expanded, so what they declare may be missing: again!, swell!
        "#]],
    );
}

//! What a macro declares is drawn, or else a warning names the macro. It is never lost silently.

use expect_test::expect;
use penguin_impact::uml::Model;

use crate::fixture::{Folder, check};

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
fn calls_are_matched_as_rustc_matches_them() {
    check(
        "mod a { macro_rules! mk { ($n:ident) => { struct $n; } } pub(crate) use mk as make; }
         a::make!(Renamed);
         macro_rules! three { ($a:tt $b:tt $c:tt) => { struct $c; } } three!(x ..= Operator);
         macro_rules! name { ($n:ident) => {}; (_) => { struct Underscore; } } name!(_);
         macro_rules! body { (fn f() { $n:ident }) => { struct $n; } } body!(fn f() { Body });
         macro_rules! docs { (#[$d:meta] $n:ident) => { struct $n; } } docs!(/** A. */ Docs);",
        expect![[r#"
            types: Body Docs Operator Renamed Underscore
        "#]],
    );
}

#[test]
fn macros_among_members_are_expanded() {
    let source = "
        macro_rules! methods {
            () => {};
            ($name:ident $($rest:ident)*) => { fn $name(&self) {} methods!($($rest)*); };
        }
        trait Bird<T> { methods!(swim dive); }
        struct Gentoo;
        impl Gentoo { methods!(honk); }
        impl<T> Bird<T> for Gentoo { methods!(dive); }";
    let json = Folder::with(&[("lib.rs", source)])
        .uml("lib.rs --format json")
        .success();
    let model: Model = serde_json::from_str(&json).unwrap();
    let names = |index: usize| {
        model.types[index]
            .members
            .iter()
            .map(|m| &m.name)
            .collect::<Vec<_>>()
    };
    assert_eq!(names(0), ["swim", "dive"]);
    assert_eq!(names(1), ["honk", "dive"]);
}

#[test]
fn a_macro_in_the_type_of_a_field_is_named() {
    check(
        "struct Nest(Option<egg!()>);",
        expect![[r#"
            types: Nest
            warning: these macros were not expanded, so what they declare may be missing: egg!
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

#[test]
fn fragments_mean_what_they_meant_in_their_edition() {
    let source = "macro_rules! e { ($e:expr) => { struct Expr; }; (_) => { struct Blank; } } e!(_);
        macro_rules! p { ($p:pat) => { struct One; }; (1 | 2) => { struct Two; } } p!(1 | 2);";
    let types = [2018, 2021, 2024].map(|year| {
        let manifest = format!("[package]\nname = 'p'\nedition = '{year}'");
        Folder::with(&[("Cargo.toml", &manifest), ("src/lib.rs", source)]).model("")
    });
    assert_eq!(
        types,
        [
            "types: Blank Two\n",
            "types: Blank One\n",
            "types: Expr One\n"
        ]
    );
}

//! Scopes, namespaces and generics. rustc compiles each input, and confirms that each type exists.

use std::process::Command;

use expect_test::{Expect, expect};
use penguin_impact::uml::Source;

use crate::fixture::{self, Folder};
use crate::support::run;

#[track_caller]
fn check(source: &str, expected: Expect) {
    fixture::check(source, expected);
    let folder = Folder::with(&[("lib.rs", source)]);
    let types = Source::new(folder.path("lib.rs"))
        .read()
        .unwrap()
        .model
        .types;
    let proofs = types.iter().map(|it| format!("use crate::{} as _;", it.id));
    folder.write(
        "lib.rs",
        format!("{source}\n{}", proofs.into_iter().collect::<String>()),
    );
    let mut rustc = Command::new("rustc");
    rustc.args([
        "--edition=2021",
        "--crate-type=lib",
        "--emit=metadata",
        "lib.rs",
    ]);
    run(rustc.current_dir(folder.root()), "").success();
}

#[test]
fn a_macro_is_in_scope_from_its_definition_to_the_end_of_its_module() {
    check(
        "macro_rules! m { () => { pub struct Outer; } }
         mod a { m!(); macro_rules! m { () => { pub struct Inner; } } m!(); }
         mod b { m!(); }
         #[macro_use] mod c { mod d { #![macro_use] macro_rules! m { () => { pub struct Lent; } } } }
         mod e { m!(); }
         macro_rules! m { () => { pub struct Late; } }
         mod f { macro_rules! thread_local { ($($t:tt)*) => { pub struct Ghost; } } }
         thread_local! { static X: u8 = 0; }",
        expect![[r#"
            types: a::Inner a::Outer b::Outer e::Lent
        "#]],
    );
}

#[test]
fn textual_scope_crosses_files_in_the_order_of_the_source() {
    let folder = Folder::with(&[
        ("lib.rs", "mod one; mod early; mod two; mod late;"),
        (
            "one.rs",
            "#![macro_use] macro_rules! m { () => { struct One; } }",
        ),
        ("two.rs", "#![macro_use] #[macro_use] mod deep;"),
        ("two/deep.rs", "macro_rules! m { () => { struct Two; } }"),
        ("early.rs", "m!();"),
        ("late.rs", "m!();"),
    ]);
    assert_eq!(folder.model("lib.rs"), "types: early::One late::Two\n");
}

#[test]
fn a_macro_is_found_by_its_path() {
    check(
        "mod a { macro_rules! m { () => { pub struct A; } } pub(crate) use m; }
         mod b { macro_rules! m { () => { pub struct B; } } pub(crate) use m; pub(crate) use m as n; }
         mod path { super::b::m!(); }
         mod import { use crate::b::m; m!(); }
         mod glob { use crate::b::*; n!(); }
         mod hidden { use crate::a::*; use crate::b::m; m!(); }
         mod renamed { use crate::b as other; other::n!(); }
         mod export { crate::outer!(); }
         mod z {
             #[macro_export(local_inner_macros)] macro_rules! outer { () => { inner!(); } }
             #[macro_export] macro_rules! inner { () => { $crate::last!(); } }
             #[macro_export] macro_rules! last { () => { pub struct Z; } }
         }",
        expect![[r#"
            types: export::Z glob::B hidden::B import::B path::B renamed::B
        "#]],
    );
}

#[test]
fn a_macro_may_come_out_of_a_macro() {
    check(
        "macro_rules! define { ($m:ident, $t:ty) => { macro_rules! $m { ($n:ident) => { pub struct $n($t); } } } }
         pub struct Egg;
         define!(nest, Vec<Egg>); nest!(Nest);
         cfg_select! { true => { macro_rules! chosen { () => { pub struct Chosen; } } } }
         chosen!();",
        expect![[r#"
            types: Chosen Egg Nest
            Nest Composition Egg 0 *
        "#]],
    );
}

#[test]
fn a_forwarded_fragment_stays_sealed() {
    check(
        "macro_rules! inner {
             ($n:ident; $i:ident) => { pub mod $n { pub struct Ident; } };
             ($n:ident; Vec<$t:ty>) => { pub mod $n { pub struct Tokens; } };
             ($n:ident; $l:literal) => { pub mod $n { pub struct Literal; } };
             ($n:ident; $e:expr) => { pub mod $n { pub struct Expr; } };
             ($n:ident; $t:ty) => { pub mod $n { pub struct Ty; } };
             ($n:ident; $t:tt) => { pub mod $n { pub struct Tt; } };
         }
         macro_rules! by_ty { ($n:ident, $t:ty) => { inner!($n; $t); } }
         macro_rules! by_expr { ($n:ident, $e:expr) => { inner!($n; $e); } }
         macro_rules! by_tt { ($n:ident, $($t:tt)*) => { inner!($n; $($t)*); } }
         macro_rules! twice { ($n:ident, $t:ty) => { by_tt!($n, $t); } }
         by_ty!(a, u8); by_ty!(b, Vec<u8>); by_expr!(c, x); by_expr!(d, 1);
         by_tt!(e, Vec<u8>); by_tt!(f, x); twice!(g, Vec<u8>);",
        expect![[r#"
            types: a::Ty b::Ty c::Expr d::Literal e::Tokens f::Ident g::Ty
        "#]],
    );
}

#[test]
fn sealed_fragments_work_inside_larger_ones() {
    check(
        "macro_rules! emit { ($($i:item)*) => { $($i)* } }
         macro_rules! visible { ($v:vis struct $n:ident) => { $v struct $n; } }
         macro_rules! make { ($(#[$m:meta])* $v:vis $n:ident, $o:ident, $t:ty) => {
             emit! { $(#[$m])* $v struct $n(Option<$t>); }
             visible!($v struct $o);
         } }
         pub struct Egg;
         make!(pub Nest, Open, Box<Egg>); make!(Den, Shut, Egg); make!(#[cfg(test)] Gone, Kept, Egg);",
        expect![[r#"
            types: Den Egg Kept Nest Open Shut
            Den Composition Egg 0 0..1
            Nest Composition Egg 0 0..1
        "#]],
    );
}

#[test]
fn operators_and_repetitions_match_whole() {
    check(
        "macro_rules! m { (= $t:tt $n:ident) => { pub struct Split; }; (=> $n:ident) => { pub struct $n; } }
         m!(=> Arrow);
         macro_rules! r { ($(a)* a $n:ident;) => { pub struct Never; }; ($(b)* b;) => { pub struct Last; } }
         r!(b b;);",
        expect![[r#"
            types: Arrow Last
        "#]],
    );
}

#[test]
fn a_macro_may_stand_for_a_type() {
    check(
        "macro_rules! many { ($t:ty) => { Vec<$t> } }
         macro_rules! shared { ($t:ty) => { std::rc::Rc<many![$t]> } }
         macro_rules! same { ($t:ty) => { $t } }
         pub trait Bird {} pub struct Chick; pub struct Fish;
         type Flock = many![Chick];
         pub struct Creche<T> { a: Option<shared!(Chick)>, b: Flock, c: many![T] }
         pub struct Colony(Creche<Fish>);
         impl Bird for same!(Chick) {}
         impl Chick { fn eat(_: many![Fish]) {} }",
        expect![[r#"
            types: Bird Chick Colony Creche Fish
            Chick Realization Bird
            Chick Dependency Fish
            Colony Composition Creche 0 1
            Colony Composition Fish 0 *
            Creche Composition Chick b *
            Creche Aggregation Chick a *
        "#]],
    );
}

#[test]
fn a_function_or_a_macro_hides_no_type_and_no_module() {
    check(
        "pub mod a {
             pub mod swap { pub struct S; } pub mod format { pub struct F; }
             pub mod parse { pub struct P; } pub mod fmt { pub struct Error; }
         }
         pub mod b { mod parse {} pub fn parse() {} }
         pub mod c {
             use crate::a::*;
             use crate::b::parse;
             use std::{fmt, format, mem::swap};
             pub struct H { s: swap::S, f: format::F, p: parse::P, foreign: fmt::Error }
         }",
        expect![[r#"
            types: a::fmt::Error a::format::F a::parse::P a::swap::S c::H
            c::H Composition a::format::F f 1
            c::H Composition a::parse::P p 1
            c::H Composition a::swap::S s 1
        "#]],
    );
}

#[test]
fn a_glob_takes_only_what_it_can_see() {
    check(
        "pub mod far { pub struct X; }
         pub mod a {
             pub mod b { pub mod c { pub(in crate::a) use crate::Near as X; } }
             pub mod d { pub mod e { pub(in super::super) use crate::Near as X; } }
             pub mod inside { use super::b::c::*; pub struct H(X); }
         }
         pub struct Near;
         pub mod outside { use crate::a::{b::c::*, d::e::*}; use crate::far::*; pub struct H(X); }",
        expect![[r#"
            types: Near a::inside::H far::X outside::H
            a::inside::H Composition Near 0 1
            outside::H Composition far::X 0 1
        "#]],
    );
}

#[test]
fn cfg_counts_on_statements_and_parameters() {
    check(
        "pub trait T {} pub struct On; pub struct Off;
         fn f() {
             #[cfg(test)] { impl T for Off {} }
             #[cfg(test)] let _ = { impl T for Off {} };
             match 0 { #[cfg(test)] 1 => { impl T for Off {} } _ => { impl T for On {} } }
         }
         pub struct Nest<#[cfg(test)] On>(On, fn(#[cfg(test)] Off));
         impl On { fn new(#[cfg(test)] mock: Off) {} }",
        expect![[r#"
            types: Nest Off On T
            Nest Composition On 0 1
            On Realization T
        "#]],
    );
}

#[test]
fn an_argument_that_is_left_out_takes_its_default() {
    check(
        "pub mod a {
             pub struct Crack;
             pub struct Pair<A, B = Vec<A>, C = Crack>(A, B, std::rc::Rc<C>);
         }
         pub struct Egg; pub struct Crack;
         type Outcome<T = Egg, E = Crack> = Result<T, E>;
         pub struct Nest { all: Outcome, given: Outcome<u8, u8>, pair: a::Pair<Egg> }",
        expect![[r#"
            types: Crack Egg Nest a::Crack a::Pair
            Nest Composition Crack all 0..1
            Nest Composition Egg all 0..1
            Nest Composition Egg pair *
            Nest Aggregation a::Crack pair 1
            Nest Composition a::Pair pair 1
        "#]],
    );
}

#[test]
fn a_projection_holds_what_its_impl_names() {
    check(
        "pub trait Packed<How = ()> { type Form; }
         pub struct Sledge; pub struct Crate; pub struct Sack; pub struct Cart<T>(T);
         impl Packed for Sledge { type Form = Crate; }
         impl Packed<u8> for Sledge { type Form = Sack; }
         impl<T> Packed for Cart<T> { type Form = Vec<T>; }
         impl Packed for u8 { type Form = Option<<Sledge as Packed>::Form>; }
         impl Iterator for Sack { type Item = Crate; fn next(&mut self) -> Option<Crate> { None } }
         type FormOf<P> = <P as Packed>::Form;
         pub struct Depot<P: Packed> {
             plain: <Sledge as Packed>::Form, other: <Sledge as Packed<u8>>::Form,
             generic: <Cart<Sack> as Packed>::Form, chain: FormOf<u8>,
             item: <Sack as Iterator>::Item, unknown: P::Form,
         }",
        expect![[r#"
            types: Cart Crate Depot Packed Sack Sledge
            Cart Realization Packed
            Depot Composition Crate plain 1
            Depot Composition Crate chain 0..1
            Depot Composition Crate item 1
            Depot Dependency Packed
            Depot Composition Sack other 1
            Depot Composition Sack generic *
            Sack Dependency Crate
            Sledge Realization Packed
        "#]],
    );
}

#[test]
fn a_value_has_only_one_variant() {
    check(
        "pub struct Egg;
         pub enum Only { Full(Egg), #[cfg(test)] Empty }
         pub enum Maybe<T> { Full(T), Empty }
         pub enum Either<T> { Left(T), Right(T) }
         pub struct Nest { maybe: Maybe<Egg>, either: Either<Egg> }",
        expect![[r#"
            types: Egg Either Maybe Nest Only
            Nest Composition Egg maybe 0..1
            Nest Composition Egg either 1
            Nest Composition Either either 1
            Nest Composition Maybe maybe 1
            Only Composition Egg Full 1
        "#]],
    );
}

#[test]
fn a_wrapper_passes_on_its_constants_and_its_projections() {
    check(
        "pub struct Egg; pub struct Hen; pub trait Lays { type What; }
         impl Lays for Hen { type What = Egg; }
         pub struct Carton<T, const N: usize = 6>([T; N]);
         type Row<const N: usize> = [Egg; N];
         pub struct Coop<B: Lays>(Vec<B::What>);
         pub struct Farm<const M: usize> {
             a: Carton<Egg, 12>, b: Carton<Egg>, c: Row<{ 3 }>, d: Carton<Egg, M>, e: Coop<Hen>,
         }",
        expect![[r#"
            types: Carton Coop Egg Farm Hen Lays
            Coop Dependency Lays
            Farm Composition Carton a 1
            Farm Composition Carton b 1
            Farm Composition Carton d 1
            Farm Composition Coop e 1
            Farm Composition Egg a 12
            Farm Composition Egg b 6
            Farm Composition Egg c 3
            Farm Composition Egg d M
            Farm Composition Egg e *
            Farm Association Hen e 1
            Hen Realization Lays
        "#]],
    );
}

#[test]
fn the_most_exact_impl_gives_a_projection() {
    check(
        "pub trait T { type O; } pub trait Marked {}
         pub struct Bag; pub struct Shared; pub struct Unique; pub struct G<X>(X);
         impl T for &Bag { type O = Shared; } impl T for &mut Bag { type O = Unique; }
         impl<X: Marked> T for G<X> { type O = Shared; } impl T for G<u8> { type O = Unique; }
         type Of<Q> where Q: T = Q::O;
         pub struct S<'a> { a: <&'a Bag as T>::O, b: <&'a mut Bag as T>::O, c: Of<G<u8>> }",
        expect![[r#"
            types: Bag G Marked S Shared T Unique
            G Realization T
            S Composition Shared a 1
            S Composition Unique b 1
            S Composition Unique c 1
        "#]],
    );
}

#[test]
fn our_own_macro_hides_no_module_and_a_sum_stays_whole() {
    check(
        "pub mod error { pub trait E {} }
         mod macros {
             macro_rules! error { ($t:ty) => { pub struct S<'a>(&'a $t, *const $t); } }
             pub(crate) use error;
         }
         pub mod m { use super::*; use crate::macros::error; error!(dyn error::E + Send); }",
        expect![[r#"
            types: error::E m::S
            m::S Association error::E 0 1
            m::S Association error::E 1 0..1
        "#]],
    );
}

//! Which type a name means.

use expect_test::expect;

use crate::fixture::check;

#[test]
fn equal_names_stay_apart() {
    check(
        "mod land { pub struct Tile; } mod sea { pub struct Tile; }
         struct Map { home: land::Tile, foreign: other_crate::Tile }",
        expect![[r#"
            types: Map land::Tile sea::Tile
            Map Composition land::Tile home 1
        "#]],
    );
}

#[test]
fn renames_and_re_exports() {
    check(
        "mod a { mod inner { pub struct Egg; } pub use self::inner::Egg as Ovum; }
         mod b {
             use super::a::{self as first, Ovum as Seed};
             struct Nest { seed: Seed, ovum: first::Ovum, absolute: crate::a::Ovum }
         }",
        expect![[r#"
            types: a::inner::Egg b::Nest
            b::Nest Composition a::inner::Egg seed 1
            b::Nest Composition a::inner::Egg ovum 1
            b::Nest Composition a::inner::Egg absolute 1
        "#]],
    );
}

#[test]
fn globs_resolve_in_any_order() {
    check(
        "use deep::*; use middle::deep; use top::*;
         mod top { pub mod middle { pub mod deep { pub struct Egg; } } }
         struct Nest(Egg);",
        expect![[r#"
            types: Nest top::middle::deep::Egg
            Nest Composition top::middle::deep::Egg 0 1
        "#]],
    );
}

#[test]
fn a_glob_loses_to_a_name_and_skips_what_is_private() {
    check(
        "mod a { pub struct Egg; pub struct Error; struct Secret; } mod b { pub struct Secret; }
         mod user {
             use crate::{b::*, a::*}; use std::io::Error;
             struct Egg; struct Nest(Egg, Error, Secret);
             mod child { use super::*; struct Twig(Nest, Secret); }
         }",
        expect![[r#"
            types: a::Egg a::Error a::Secret b::Secret user::Egg user::Nest user::child::Twig
            user::Nest Composition b::Secret 2 1
            user::Nest Composition user::Egg 0 1
            user::child::Twig Composition b::Secret 1 1
            user::child::Twig Composition user::Nest 0 1
        "#]],
    );
}

#[test]
fn a_function_does_not_hide_a_type_or_module() {
    check(
        "mod a { pub fn egg() {} pub use crate::b::*; } mod b { pub mod egg { pub struct Egg; } }
         mod user { use crate::a::egg; use crate::b::*; use log::log; struct Nest(egg::Egg); }",
        expect![[r#"
            types: b::egg::Egg user::Nest
            user::Nest Composition b::egg::Egg 0 1
        "#]],
    );
}

#[test]
fn type_parameters_hide_types() {
    check(
        "struct T; struct U; struct Bag<T>(T);
         impl<T> Bag<T> { fn map<U>(self, _: T) -> U {} }",
        expect![[r#"
            types: Bag T U
        "#]],
    );
}

#[test]
fn raw_and_foreign_identifiers() {
    check(
        "#!/usr/bin/env cargo\r\nmod r#type { pub struct Größe; }\r\n\
         extern crate self as me; mod b { struct Ω { r#in: me::r#type::Größe } }",
        expect![[r#"
            types: b::Ω type::Größe
            b::Ω Composition type::Größe in 1
        "#]],
    );
}

#[test]
fn cycles_end() {
    check(
        "mod a { pub use crate::b::*; pub use crate::b::X; pub struct Egg; }
         mod b { pub use crate::a::*; pub use crate::a::X; }
         type P = Vec<Q>; type Q = (P, b::Egg); trait Up: Down {} trait Down: Up {}
         struct Nest(P, a::X); impl Up for Loop {} type Loop = Loop;",
        expect![[r#"
            types: Down Nest Up a::Egg
            Down Generalization Up
            Nest Composition a::Egg 0 *
            Up Generalization Down
        "#]],
    );
}

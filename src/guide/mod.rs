// The pages are in `docs/guide`. `build.rs` copies them, with links that work in rustdoc.
#![doc = include_str!(concat!(env!("OUT_DIR"), "/README.md"))]

#[doc = include_str!(concat!(env!("OUT_DIR"), "/01-structs.md"))]
pub mod ch01_structs {}

#[doc = include_str!(concat!(env!("OUT_DIR"), "/02-enums.md"))]
pub mod ch02_enums {}

#[doc = include_str!(concat!(env!("OUT_DIR"), "/03-traits.md"))]
pub mod ch03_traits {}

#[doc = include_str!(concat!(env!("OUT_DIR"), "/04-extends.md"))]
pub mod ch04_extends {}

#[doc = include_str!(concat!(env!("OUT_DIR"), "/05-polymorphism.md"))]
pub mod ch05_polymorphism {}

#[doc = include_str!(concat!(env!("OUT_DIR"), "/06-casts.md"))]
pub mod ch06_casts {}

#[doc = include_str!(concat!(env!("OUT_DIR"), "/07-copies.md"))]
pub mod ch07_copies {}

#[doc = include_str!(concat!(env!("OUT_DIR"), "/08-references.md"))]
pub mod ch08_references {}

#[doc = include_str!(concat!(env!("OUT_DIR"), "/09-exam.md"))]
pub mod ch09_exam {}

#[doc = include_str!(concat!(env!("OUT_DIR"), "/10-alternatives.md"))]
pub mod ch10_alternatives {}

#[doc = include_str!(concat!(env!("OUT_DIR"), "/11-patterns.md"))]
pub mod ch11_patterns {}

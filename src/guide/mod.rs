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

#[doc = include_str!(concat!(env!("OUT_DIR"), "/12-collections.md"))]
pub mod ch12_collections {}

#[doc = include_str!(concat!(env!("OUT_DIR"), "/13-lambdas.md"))]
pub mod ch13_lambdas {}

#[doc = include_str!(concat!(env!("OUT_DIR"), "/14-statics.md"))]
pub mod ch14_statics {}

#[doc = include_str!(concat!(env!("OUT_DIR"), "/15-sharing.md"))]
pub mod ch15_sharing {}

#[doc = include_str!(concat!(env!("OUT_DIR"), "/16-this.md"))]
pub mod ch16_this {}

#[doc = include_str!(concat!(env!("OUT_DIR"), "/17-input.md"))]
pub mod ch17_input {}

#[doc = include_str!(concat!(env!("OUT_DIR"), "/18-tests.md"))]
pub mod ch18_tests {}

#[doc = include_str!(concat!(env!("OUT_DIR"), "/19-porting.md"))]
pub mod ch19_porting {}

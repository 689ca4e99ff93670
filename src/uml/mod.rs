//! Class diagrams of any Rust crate, with no Java or Graphviz.
//!
//! A [`Source`] is read into a [`Model`], a [`View`] picks a part of it, and [`render()`] turns that
//! part into text or a picture. The crate is never built or run.
//!
//! ```
//! use penguin_impact::uml::{self, Format, Source, View};
//!
//! let reading = Source::new(env!("CARGO_MANIFEST_DIR")).read()?;
//! let mut view = View::default();
//! view.modules.push("penguin".to_owned());
//!
//! let diagram = uml::render(&reading.model, &view, Format::Puml)?;
//! assert!(String::from_utf8_lossy(&diagram.bytes).contains("interface \"Fighter\""));
//! # Ok::<(), uml::Error>(())
//! ```
//!
//! For diagrams at every `cargo build`, see [`build`].

// `build.rs` sets `with_program` for the library if the feature `cli` is on. What it guards is
// not compiled into that script. `Diff` and `render_site` are public API without the feature too.
#![cfg_attr(
    not(with_program),
    allow(
        dead_code,
        unused_imports,
        reason = "some helpers serve only the program"
    )
)]

mod build_script;
#[cfg(any(with_program, not(feature = "cli")))]
mod diff;
mod drawing;
pub(crate) mod files;
mod generated;
mod listed;
pub(crate) mod model;
mod overview;
pub(crate) mod parallel;
mod picture;
pub(crate) mod printable;
pub(crate) mod problem;
mod reach;
mod render;
mod rust;
mod settings;
#[cfg(any(with_program, not(feature = "cli")))]
mod site;
mod source;
mod text;
mod view;

pub use build_script::build;
#[cfg(any(with_program, not(feature = "cli")))]
pub use diff::Diff;
pub use generated::{Generated, GeneratedFile};
#[cfg(feature = "cli")]
pub(crate) use listed::listed_views;
pub use listed::{render_listed, render_listed_with};
pub use model::{
    Call, Change, Extras, Language, Member, MemberKind, Model, Multiplicity, Parameter, Relation,
    RelationKind, Type, TypeKind, Visibility,
};
pub use problem::{Error, Fault, Position, Warning};
pub use render::{Format, Rendering, render};
#[cfg(with_program)]
pub(crate) use rust::manifest::versions::match_versions;
#[cfg(any(with_program, not(feature = "cli")))]
pub use site::render_site;
pub use source::{Reading, Source};
pub use view::{Arrows, Direction, Fields, Members, Notation, Stubs, Style, Theme, View};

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

// `build.rs` includes this module, but not what is under `cfg(library)`.
#![cfg_attr(
    all(library, not(feature = "cli")),
    allow(
        dead_code,
        unused_imports,
        reason = "some helpers serve only the program"
    )
)]

pub(crate) mod build_script;
#[cfg(library)]
mod diff;
mod drawing;
mod generated;
pub(crate) mod input;
mod last_build;
mod listed;
pub(crate) mod model;
mod overview;

mod picture;

pub(crate) mod problem;
mod reach;
mod render;
mod rust;
mod settings;
#[cfg(library)]
mod site;
mod source;
mod text;
mod view;

pub use build_script::build;
#[cfg(library)]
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
#[cfg(all(library, feature = "cli"))]
pub(crate) use rust::manifest::versions::match_versions;
#[cfg(library)]
pub use site::render_site;
pub use source::{Reading, Source};
pub use view::{Arrows, Direction, Fields, Members, Notation, Stubs, Style, Theme, View};

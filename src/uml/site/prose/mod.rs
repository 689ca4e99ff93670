//! A type's docs as HTML. The author's own HTML never reaches the page.
//!
//! The Markdown library comes with the feature `cli`. Without it, docs are plain paragraphs.

#[cfg(feature = "cli")]
mod markdown;
#[cfg(any(test, not(feature = "cli")))]
mod plain;
#[cfg(feature = "cli")]
mod tags;

#[cfg(feature = "cli")]
pub use markdown::to_html;
#[cfg(not(feature = "cli"))]
pub use plain::to_html;

//! The facts that only the site shows.

use std::hash::{Hash, Hasher};

/// A part of a model that JSON does not keep. It is ignored when models are compared or hashed, so
/// that a saved model is equal to the model of its source.
#[derive(Debug, Clone, Default)]
pub struct Unsaved<T>(pub T);

impl<T> PartialEq for Unsaved<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Unsaved<T> {}

impl<T> Hash for Unsaved<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

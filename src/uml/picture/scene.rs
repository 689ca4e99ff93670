//! A picture that is laid out, and ready to be written as SVG or PNG.

use super::shapes::{Group, Shape, Size};
use crate::uml::Theme;

#[derive(Debug)]
pub struct Picture {
    pub(super) size: Size,
    pub(super) theme: Theme,
    pub(super) groups: Vec<Group>,
}

impl Picture {
    pub(super) fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.groups.iter().flat_map(|group| &group.shapes)
    }
}

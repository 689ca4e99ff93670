//! A picture of each answer, for the class's page. The picture does not affect any mark.

use std::fs;
use std::path::{Path, PathBuf};

use super::state::Grader;
use crate::exam::diagram::{Request, pictures};
use crate::exam::temporary;

/// The size in bytes above which a picture would make the page too large. A diagram is then drawn
/// from the source instead.
const LARGEST_PICTURE: u64 = 1 << 20;

impl Grader {
    /// A copy of the diagram that was handed in with `folder`, or else one drawn from its source.
    pub(super) fn picture(&self, folder: &Path) -> anyhow::Result<Option<PathBuf>> {
        let Some(gallery) = &self.settings.gallery else {
            return Ok(None);
        };
        let is_usable = |path: &PathBuf| {
            path.metadata()
                .is_ok_and(|it| it.is_file() && it.len() <= LARGEST_PICTURE)
        };
        let handed_in = pictures(folder, &["uml", self.assignment.settings.folder()]);
        let mut found = handed_in
            .iter()
            .map(|path| folder.join(path))
            .find(is_usable);

        let scratch = temporary::folder()?;
        if found.is_none() {
            let drawn = scratch.path().join("diagram.png");
            self.ask(&Request::Draw(drawn.clone()), folder, scratch.path())?;
            found = Some(drawn).filter(is_usable);
        }
        let keep = |picture: PathBuf| {
            let (_, copy) = tempfile::NamedTempFile::new_in(gallery)?.keep()?;
            fs::copy(picture, &copy).map(|_| copy)
        };
        found.map(keep).transpose().map_err(temporary::trouble)
    }
}

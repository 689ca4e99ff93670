//! Replacing a file atomically, so that a reader never sees a half-written file.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read};
use std::path::Path;

use super::folder_of;

/// Gives `path` these contents atomically, by writing a temporary file and renaming it.
pub fn replace(path: &Path, mut contents: impl Read) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe, such as `/dev/null`, is written directly. A rename would replace it
        // with a regular file.
        return io::copy(&mut contents, &mut fs::File::create(path)?).map(drop);
    }
    // If `path` is a symbolic link, the link is kept and its target is replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = folder_of(&path);

    // Windows marks customised folders as read-only, although files can still be written in them.
    let folder_is_locked = cfg!(unix) && fs::metadata(folder)?.permissions().readonly();
    if folder_is_locked || old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::other("it is read-only"));
    }

    // With the crate tempfile, a build script would have to compile five more crates.
    let draft = folder.join(format!(".tmp{:x}", RandomState::new().hash_one(&path)));
    let file = fs::File::create_new(&draft)?;
    let replaced = fill(file, contents, old).and_then(|()| rename(&draft, &path));
    if replaced.is_err() {
        fs::remove_file(draft).ok();
    }
    replaced
}

/// Writes `file`, gives it the permissions of the `old` one, and closes it.
fn fill(mut file: fs::File, mut contents: impl Read, old: Option<fs::Metadata>) -> io::Result<()> {
    io::copy(&mut contents, &mut file)?;
    old.map_or(Ok(()), |old| file.set_permissions(old.permissions()))
}

fn rename(from: &Path, to: &Path) -> io::Result<()> {
    match fs::rename(from, to) {
        // Windows cannot replace a file that a spreadsheet or a viewer has open.
        Err(error) if cfg!(windows) && to.exists() => Err(io::Error::other(format!(
            "{error}; if another program has it open, close that and try again"
        ))),
        outcome => outcome,
    }
}

#[cfg(all(test, windows))]
mod tests {
    use std::fs;
    use std::os::windows::fs::OpenOptionsExt;

    #[test]
    fn a_file_that_is_open_elsewhere_is_kept_and_the_error_says_so() {
        const OTHERS_MAY_ONLY_READ: u32 = 1;

        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("marks.csv");
        fs::write(&path, "old").unwrap();
        let mut options = fs::File::options();
        let _open = options
            .read(true)
            .share_mode(OTHERS_MAY_ONLY_READ)
            .open(&path)
            .unwrap();

        let error = super::replace(&path, "new".as_bytes()).unwrap_err();
        assert!(error.to_string().contains("close that"), "{error}");
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

//! Copying a finished crate into its folder, either completely or not at all.

use std::path::Path;
use std::{fs, io};

use anyhow::bail;

/// Returns an error unless `folder` is empty or does not exist.
pub fn check_is_free(folder: &Path) -> anyhow::Result<()> {
    let shown = folder.display();
    match fs::read_dir(folder).map(|mut entries| entries.next().is_some()) {
        Ok(true) => bail!("{shown} already has files; name a new or empty folder"),
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            bail!("cannot use {shown}: {error}; name a new or empty folder")
        }
        _ => Ok(()),
    }
}

/// Copies `draft` to `folder`, which must be empty or not exist. A failure leaves `folder` as it
/// was.
pub fn copy_or_nothing(draft: &Path, folder: &Path) -> io::Result<()> {
    let is_new = |path: &&Path| path.symlink_metadata().is_err();
    let new_folders: Vec<&Path> = folder.ancestors().take_while(is_new).collect();
    // Check again that the folder is empty. A path such as `new/../old` leads to an existing folder
    // once `new` has been created.
    let copied = fs::create_dir_all(folder).and_then(|()| check_empty(folder));
    let copied = copied.and_then(|()| copy(draft, folder).inspect_err(|_| undo(draft, folder)));

    if copied.is_err() {
        for new_folder in new_folders {
            // This fails for a folder that was never made, or that has someone else's files.
            let _ = fs::remove_dir(new_folder);
        }
    }
    copied
}

fn check_empty(folder: &Path) -> io::Result<()> {
    match fs::read_dir(folder)?.next() {
        Some(_) => Err(io::ErrorKind::DirectoryNotEmpty.into()),
        None => Ok(()),
    }
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let place = to.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            fs::create_dir(&place)?;
            copy(&entry.path(), &place)?;
        } else {
            fs::copy(entry.path(), place)?;
        }
    }
    Ok(())
}

/// Removes from `folder` whatever was copied there from `draft`.
fn undo(draft: &Path, folder: &Path) {
    for entry in fs::read_dir(draft).into_iter().flatten().flatten() {
        let place = folder.join(entry.file_name());
        // Both calls fail for a file that was not copied yet, and that is harmless.
        let _ = fs::remove_file(&place).or_else(|_| fs::remove_dir_all(&place));
    }
}

//! The source as it was at a git revision, in a temporary folder.
//!
//! This module only reads the repository's objects. So the work tree and the index stay as they
//! are, and no git hook or filter runs.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Component, Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, ensure};
use tempfile::TempDir;

use crate::support::files::{folder_of, real_folder};

/// Files with these extensions are always copied. Any other file can only matter to an `include!`,
/// so it is left out if it is larger than `LARGEST_OTHER_FILE`.
const SOURCE_EXTENSIONS: [&str; 4] = ["rs", "java", "zip", "json"];
const LARGEST_OTHER_FILE: u64 = 256 << 10;
/// How `git ls-tree` starts the line of a submodule.
const SUBMODULE_MODE: &str = "160000 ";

pub struct Revision {
    folder: TempDir,
    name: String,
    /// The copy of the file or folder that the user named.
    pub path: PathBuf,
    /// Whether the revision has that file, or that folder with its Cargo.toml if it has one now.
    pub has_project: bool,
    /// The folders of its submodules in the work tree. They are not copied.
    submodules: Vec<PathBuf>,
}

/// A file that `git ls-tree` lists.
struct Entry {
    object: String,
    path: PathBuf,
    size: u64,
    is_link: bool,
}

impl Revision {
    pub fn export(path: &Path, name: &str) -> anyhow::Result<Self> {
        let (start, file) = if path.is_dir() {
            (path, None)
        } else {
            (folder_of(path), path.file_name())
        };
        let start = real_folder(start);
        let prefix = git(&start, &["rev-parse", "--show-prefix"]).context(
            "--diff needs a git repository, or else a model that was saved with -o NAME.json",
        )?;
        let tree = git(
            &start,
            &[
                "rev-parse",
                "--verify",
                "--quiet",
                "--end-of-options",
                &format!("{name}^{{tree}}"),
            ],
        )
        .ok()
        .with_context(|| {
            format!(
                "git knows no revision `{name}`; name a branch, a tag, a commit or a .json model"
            )
        })?;
        let listing = git(
            &start,
            &["ls-tree", "-r", "-l", "-z", "--full-tree", tree.trim()],
        )?;

        let folder = TempDir::new().context("cannot make a temporary folder; set TMPDIR to one")?;
        let mut entries: Vec<_> = listing.split('\0').filter_map(Entry::parse).collect();
        // Symbolic links are created last, so that no file is written through a link.
        entries.sort_by_key(|it| it.is_link);
        write_files(&start, &entries, folder.path())
            .with_context(|| format!("cannot copy the files of {name}"))?;

        let mut copy = folder.path().join(prefix.trim_end_matches('\n'));
        copy.extend(file);
        let is_a_new_crate = path.join("Cargo.toml").exists() && !copy.join("Cargo.toml").exists();
        let top = start.ancestors().nth(prefix.matches('/').count());
        let submodules = listing.split('\0').filter_map(|line| {
            let (_, name) = line.strip_prefix(SUBMODULE_MODE)?.split_once('\t')?;
            Some(top?.join(name))
        });
        Ok(Self {
            folder,
            name: name.to_owned(),
            has_project: copy.exists() && !is_a_new_crate,
            path: copy,
            submodules: submodules.collect(),
        })
    }

    /// Fails if any of the `files` is in a submodule, whose types would seem to be new.
    pub fn refuse_submodules(&self, files: &[PathBuf]) -> anyhow::Result<()> {
        for submodule in &self.submodules {
            let is_inside = |file: &PathBuf| real_folder(folder_of(file)).starts_with(submodule);
            ensure!(
                !files.iter().any(is_inside),
                "{} is a submodule, whose old files are not copied; run --diff inside it",
                submodule.display()
            );
        }
        Ok(())
    }

    /// `message` with the revision's name in place of the temporary folder.
    pub fn tidy(&self, message: &str) -> String {
        let folder = self.folder.path().join("").display().to_string();
        message.replace(&folder, &format!("{}:", self.name))
    }
}

impl Entry {
    /// Reads `MODE blob OBJECT SIZE\tPATH`. A submodule is not a blob, so it gives `None`.
    fn parse(line: &str) -> Option<Self> {
        let (facts, path) = line.split_once('\t')?;
        let [mode, "blob", object, size] = facts.split_whitespace().collect::<Vec<_>>()[..] else {
            return None;
        };
        let (path, size) = (PathBuf::from(path), size.parse().ok()?);
        let is_source = SOURCE_EXTENSIONS
            .iter()
            .any(|it| path.extension() == Some(it.as_ref()));
        let stays_inside = path
            .components()
            .all(|it| matches!(it, Component::Normal(_)));
        (stays_inside && (is_source || size <= LARGEST_OTHER_FILE)).then(|| Self {
            object: object.to_owned(),
            is_link: mode == "120000",
            path,
            size,
        })
    }
}

fn write_files(repository: &Path, entries: &[Entry], folder: &Path) -> anyhow::Result<()> {
    let mut git = Command::new("git")
        .args(["cat-file", "--batch"])
        .current_dir(repository)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let (mut questions, answers) = git
        .stdin
        .take()
        .zip(git.stdout.take())
        .context("git has no pipes")?;
    let mut answers = BufReader::new(answers);
    for entry in entries {
        writeln!(questions, "{}", entry.object)?;
        // The answer is a line about the object, its bytes, and an empty line.
        let (mut about, mut bytes) = (String::new(), Vec::new());
        answers.read_line(&mut about)?;
        ensure!(
            about.contains(" blob "),
            "git lacks {}; run `git fetch`",
            entry.path.display()
        );
        answers.by_ref().take(entry.size).read_to_end(&mut bytes)?;
        answers.read_line(&mut about)?;

        let path = folder.join(&entry.path);
        fs::create_dir_all(folder_of(&path))?;
        #[cfg(unix)]
        if entry.is_link {
            std::os::unix::fs::symlink(&*String::from_utf8_lossy(&bytes), path)?;
            continue;
        }
        fs::write(path, bytes)?;
    }
    drop(questions);
    git.wait()?;
    Ok(())
}

fn git(folder: &Path, args: &[&str]) -> anyhow::Result<String> {
    let output = Command::new("git").args(args).current_dir(folder).output();
    let output = output.context("cannot run git; install it")?;
    ensure!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr).trim().to_owned()
    );
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

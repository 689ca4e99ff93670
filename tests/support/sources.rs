//! Real source code to measure on, which is not ours to keep in the project.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use zip::ZipArchive;

/// Where Debian's openjdk-17-source puts it. The variable `JDK_SOURCE` names another.
const JDK_SOURCE: &str = "/usr/lib/jvm/openjdk-17/src.zip";

/// The folder of a crate in cargo's cache. Cargo downloads the crate if it is not there.
pub fn published(name: &str, version: &str) -> PathBuf {
    let mut fetch = Command::new(env!("CARGO"));
    fetch.args(["info", &format!("{name}@{version}")]);
    let output = fetch.current_dir(env::temp_dir()).output().unwrap();
    assert!(output.status.success(), "cannot fetch {name} {version}");
    let home = env::var("CARGO_HOME").expect("cargo sets CARGO_HOME");
    let mut folders = glob::glob(&format!("{home}/registry/src/*/{name}-{version}")).unwrap();
    folders.next().unwrap().unwrap()
}

/// Unpacks the files of a module that declare types. Returns their paths, relative to `folder`.
pub fn unpack_jdk_module(module: &str, folder: &Path) -> io::Result<Vec<PathBuf>> {
    let source = env::var_os("JDK_SOURCE").unwrap_or(JDK_SOURCE.into());
    let mut archive = ZipArchive::new(File::open(source)?)?;
    let mut files = Vec::new();
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index)?;
        let name = String::from_utf8_lossy(entry.name_raw()).into_owned();
        if name.starts_with(&format!("{module}/"))
            && name.ends_with(".java")
            && !name.ends_with("-info.java")
        {
            fs::create_dir_all(folder.join(&name).parent().unwrap())?;
            io::copy(&mut entry, &mut File::create(folder.join(&name))?)?;
            files.push(name.into());
        }
    }
    Ok(files)
}

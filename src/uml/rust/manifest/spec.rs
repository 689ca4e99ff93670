//! The ways in which `-p` names a package: `name`, `name@1.2`, `na*`, or what `cargo pkgid` prints.

use std::path::Path;

use super::Package;
use crate::support::files::real_folder;
use crate::uml::Error;

/// The `packages` that `text` names, of which there is at least one.
pub fn select(text: &str, packages: Vec<Package>) -> Result<Vec<Package>, Error> {
    let spec = Spec::parse(text);
    let (named, others): (Vec<_>, Vec<_>) = packages.into_iter().partition(|it| spec.names(it));
    if !named.is_empty() {
        return Ok(named);
    }
    let spell = |package: &Package| match spec.version {
        Some(_) => format!("{}@{}", package.name(), package.version()),
        None => package.name().to_owned(),
    };
    let known: Vec<_> = others.iter().map(spell).collect();
    Err(Error::unknown(
        "package",
        text,
        known.iter().map(String::as_str),
    ))
}

#[derive(Default)]
struct Spec<'a> {
    /// A name, or a pattern of names.
    name: Option<&'a str>,
    /// A version, or the start of one.
    version: Option<&'a str>,
    /// The path of a `file://` URL.
    folder: Option<&'a str>,
}

impl<'a> Spec<'a> {
    fn parse(text: &'a str) -> Self {
        let Some((_, url)) = text.split_once("file://") else {
            return Self::name_and_version(text);
        };
        let (folder, fragment) = url.split_once('#').unwrap_or((url, ""));
        let rest = match fragment.chars().next() {
            None => Self::default(),
            Some('0'..='9') => Self {
                version: Some(fragment),
                ..Self::default()
            },
            Some(_) => Self::name_and_version(fragment),
        };
        Self {
            folder: Some(folder),
            ..rest
        }
    }

    fn name_and_version(text: &'a str) -> Self {
        let (name, version) = text.split_once(['@', ':']).unzip();
        Self {
            name: name.or(Some(text)),
            version,
            folder: None,
        }
    }

    fn names(&self, package: &Package) -> bool {
        let has_name = |name| glob::Pattern::new(name).is_ok_and(|it| it.matches(package.name()));
        let has_version = |start| {
            let version = package.version();
            let rest = version.strip_prefix(start);
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '+']))
        };
        let is_in = |url| real_folder(Path::new(&path_of(url))) == real_folder(package.folder());
        self.name.is_none_or(has_name)
            && self.version.is_none_or(has_version)
            && self.folder.is_none_or(is_in)
    }
}

/// A URL's path without its `%20` escapes, and without the `/` before a Windows drive.
fn path_of(url: &str) -> String {
    let url = if cfg!(windows) {
        url.trim_start_matches('/')
    } else {
        url
    };
    let mut pieces = url.split('%');
    let mut bytes = Vec::from(pieces.next().unwrap_or_default());
    for (digits, rest) in pieces.filter_map(|piece| piece.split_at_checked(2)) {
        bytes.extend(u8::from_str_radix(digits, 16));
        bytes.extend(rest.bytes());
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

//! Tells a project's own code from its tests and from what a build has made.
//!
//! A folder's name counts only if it is not a part of the package's name. For example,
//! `build/Main.java` is build output, unless the file says `package build;`.

use std::collections::HashSet;
use std::path::Path;

use super::SourceFile;
use crate::java::syntax::Parsed;
use crate::support::files::folder_of;
use crate::uml::{Error, Source};

const OUTPUT_FOLDERS: [&str; 6] = ["bin", "build", "buildsrc", "dist", "out", "target"];
const TEST_LIBRARIES: [&[&str]; 4] = [
    &["junit"],
    &["org", "junit"],
    &["org", "testng"],
    &["net", "jqwik"],
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Main,
    /// A file that is in a folder of tests, but is not a test itself.
    TestHelper,
    Test,
    Output,
}

/// The files that belong in the program.
pub fn wanted(source: &Source, files: Vec<(&SourceFile, Parsed)>) -> Result<Vec<Parsed>, Error> {
    let mut roles: Vec<_> = files
        .iter()
        .map(|(file, parsed)| role(&source.path, file, parsed))
        .collect();
    mark_subclasses_of_tests(&files, &mut roles);

    // A whole project may be in a folder that is called `test` or `build`. So if no file has the
    // role `Main`, the files with the next role are taken as the project.
    let least = roles.iter().copied().min().unwrap_or(Role::Main);
    let most = match least {
        _ if source.tests => least.max(Role::Test),
        Role::Test if files.len() > 1 => {
            return Err(Error::input(
                &source.path,
                "there are only tests here; add --tests to draw them",
            ));
        }
        _ => least,
    };
    let kept = files
        .into_iter()
        .zip(roles)
        .filter(|&(_, role)| role <= most);
    let marked = kept.map(|((_, mut parsed), role)| {
        parsed.unit.is_test = role == Role::Test || role > least;
        parsed
    });
    Ok(marked.collect())
}

fn role(root: &Path, file: &SourceFile, parsed: &Parsed) -> Role {
    let folder = folder_of(&file.path)
        .strip_prefix(root)
        .unwrap_or(Path::new(""));
    let names = folder
        .iter()
        .map(|name| name.to_string_lossy().into_owned());
    let package = &parsed.unit.package;
    let mut folders: Vec<_> = names.into_iter().collect();
    // Removes the package's folders from the end of the path. They may be missing, because a file's
    // path need not match its package.
    for name in package.iter().rev() {
        folders.pop_if(|folder| folder.eq_ignore_ascii_case(name));
    }

    // Files below `src` are never build output, whatever their folders are called.
    let mut above_source = folders.iter().take_while(|name| *name != "src");
    if above_source.any(|name| OUTPUT_FOLDERS.contains(&name.to_lowercase().as_str())) {
        Role::Output
    } else if is_test(parsed) {
        Role::Test
    } else if is_test_folder(&folders) {
        Role::TestHelper
    } else {
        Role::Main
    }
}

/// Whether the file uses a test library, and also has a name with a word such as `test` in it. An
/// import alone is not enough, because an IDE can leave an import of JUnit in any file.
fn is_test(parsed: &Parsed) -> bool {
    let is_from_library = |path: &Vec<String>| {
        TEST_LIBRARIES
            .iter()
            .any(|library| path.get(..library.len()).is_some_and(|it| it == *library))
    };
    let classes = || parsed.types.iter().map(|it| &it.declared);
    let annotations = || {
        classes()
            .flat_map(|it| &it.methods)
            .flat_map(|it| &it.modifiers.annotations)
    };
    let superclasses = || classes().flat_map(|it| &it.superclass).map(|it| &it.path);

    let imports = parsed.unit.imports.iter().map(|it| &it.path);
    let uses_library = imports
        .chain(annotations())
        .chain(superclasses())
        .any(is_from_library);
    let mut names = annotations()
        .chain(superclasses())
        .flatten()
        .chain(classes().map(|it| &it.name))
        .chain(&parsed.unit.package);
    uses_library
        && names.any(|name| {
            ["test", "before", "after"]
                .iter()
                .any(|it| name.to_lowercase().contains(it))
        })
}

/// Whether the path has `test`, or one of Gradle's source sets such as `src/integrationTest`.
fn is_test_folder(folders: &[String]) -> bool {
    let is_source_set = |pair: &[String]| {
        pair[0] == "src" && (pair[1].ends_with("Test") || pair[1] == "testFixtures")
    };
    // Only the folders after the last `src` count. A folder that contains `src` is a project, even
    // if it is called `test`.
    let inside = folders.iter().rev().take_while(|name| *name != "src");
    inside
        .map(|name| name.to_lowercase())
        .any(|name| name == "test" || name == "tests")
        || folders.windows(2).any(is_source_set)
}

/// Marks each subclass of a test class as a test. It may inherit its tests and never import JUnit.
fn mark_subclasses_of_tests(files: &[(&SourceFile, Parsed)], roles: &mut [Role]) {
    let mut tests = HashSet::new();
    for ((_, parsed), _) in files
        .iter()
        .zip(&*roles)
        .filter(|(_, role)| **role == Role::Test)
    {
        tests.extend(parsed.types.iter().map(|it| it.declared.name.as_str()));
    }
    for ((_, parsed), role) in files.iter().zip(roles) {
        let mut superclasses = parsed
            .types
            .iter()
            .filter_map(|it| it.declared.superclass.as_ref());
        if superclasses.any(|it| tests.contains(it.name())) {
            *role = Role::Test.max(*role);
        }
    }
}

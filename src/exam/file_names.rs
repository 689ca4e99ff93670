//! Names of files that are valid on every system.

use std::collections::HashSet;

/// The most characters of an id that are used in a file's name. This leaves room for a number and
/// an extension.
const LONGEST_NAME: usize = 60;

/// Gives out file names that are valid on every system. It never gives the same name twice.
#[derive(Debug, Default)]
pub struct FileNames(HashSet<String>);

impl FileNames {
    pub fn claim(&mut self, id: &str) -> String {
        let name = id.replace(is_reserved, "_");
        let name: String = name
            .trim_matches(['.', ' '])
            .chars()
            .take(LONGEST_NAME)
            .collect();
        let is_device = ["con", "prn", "aux", "nul", ""].contains(&name.to_lowercase().as_str());
        let name = if is_device { name + "_" } else { name };

        let numbered = (2..).map(|number| format!("{name} ({number})"));
        let mut choices = [name.clone()].into_iter().chain(numbered);
        choices
            .find(|it| self.0.insert(it.to_lowercase()))
            .expect("the numbers never run out")
    }
}

/// Whether some system forbids this character in a file's name.
pub fn is_reserved(character: char) -> bool {
    character.is_control() || r#"/\:*?"<>|"#.contains(character)
}

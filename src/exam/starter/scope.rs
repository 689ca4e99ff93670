//! Which parts of the solution the students write.

use crate::exam::assignment::settings::{Name, StarterSettings};
use crate::scaffold::origins::Origins;

#[derive(Debug, Clone, Copy)]
pub struct Scope<'a> {
    pub settings: &'a StarterSettings,
    pub origins: &'a Origins,
}

/// A function, a type, a constant or a macro, with each name by which the settings can mean it.
#[derive(Debug)]
pub struct Part {
    /// The names that mean only it, such as `Square::new`.
    pub names: Vec<String>,
    /// The names of what it belongs to, such as `Square` and `impl Display`.
    pub owners: Vec<String>,
    /// The names of the modules, the file and the folders that it is in.
    pub places: Vec<String>,
    /// Whether the port added it, and the Java never wrote it.
    is_added: bool,
}

impl Scope<'_> {
    /// The part in `file` and in these `modules`. The first of its `names` has no module.
    pub fn part(
        &self,
        file: &str,
        modules: &[String],
        names: &[String],
        owners: &[String],
    ) -> Part {
        let ends = 1..=modules.len();
        let paths = ends.flat_map(|end| (0..end).map(move |start| modules[start..end].join("::")));
        let mut part = Part {
            names: names.to_vec(),
            owners: owners.to_vec(),
            places: Vec::new(),
            is_added: self.origins.is_added(file, &names[0]),
        };
        for path in paths {
            part.owners
                .extend(owners.first().map(|owner| format!("{path}::{owner}")));
            part.places.push(path);
        }
        let folders = file.match_indices('/').map(|(at, _)| &file[..at]);
        part.places.extend(folders.chain([file]).map(str::to_owned));

        let java_class = self.origins.java_class(file, &names[0]);
        part.owners.extend(java_class.map(str::to_owned));
        let java_name = self.origins.java_name(file, &names[0]);
        let method = java_name.and_then(|name| name.split_once('('));
        let method = method
            .map(|(name, _)| name)
            .filter(|name| name.contains('.'));
        part.names.extend(method.map(str::to_owned));
        part
    }

    /// A part that is no function, and so has only one `name`.
    pub fn item(&self, file: &str, modules: &[String], name: &str) -> Part {
        let names = [name.to_owned()];
        self.part(file, modules, &names, &names)
    }

    /// Whether the students write `part`. The more exact setting wins.
    pub fn is_to_write(&self, part: &Part) -> bool {
        let (written, to_write) = (&self.settings.written, &self.settings.to_write);
        if has_any(written, &part.names) {
            false
        } else if to_write
            .as_ref()
            .is_some_and(|list| has_any(list, &part.names))
        {
            true
        } else if part.is_added || has_any(written, &part.owners) {
            false
        } else {
            let covers =
                |list: &Vec<Name>| has_any(list, &part.owners) || has_any(list, &part.places);
            to_write.as_ref().is_none_or(covers)
        }
    }
}

fn has_any(list: &[Name], names: &[String]) -> bool {
    list.iter().any(|listed| names.contains(listed.get_ref()))
}

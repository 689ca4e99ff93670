//! What `init` proposes that students write, in a crate from `penguin port`.

use std::collections::{BTreeMap, BTreeSet};

use super::Assignment;
use crate::exam::outline::Outline;
use crate::exam::starter::Secret;
use crate::scaffold::cargo::quoted;

/// The lines of the two lists in the settings. Each line is for one Java package.
#[derive(Debug, Default)]
pub struct Proposal {
    /// The classes and the functions to write.
    pub to_write: Vec<String>,
    /// The functions of those classes that need not be written.
    pub written: Vec<String>,
}

/// Proposes each function that a test may run, or that has a TODO comment. Without tests, it
/// proposes all. In the `draft`, students must write every function that the Java wrote.
pub fn propose(draft: &Assignment) -> anyhow::Result<Proposal> {
    let outline = Outline::of(&draft.files, |_| true)?;
    let tested: BTreeSet<usize> = draft
        .rubric
        .tests()
        .flat_map(|test| outline.reached_by_test(test))
        .collect();
    let is_chosen = |body: &&Secret| {
        let entry = outline.position_at(&body.file, body.bytes.start);
        tested.is_empty() || !body.hints.is_empty() || entry.is_some_and(|at| tested.contains(&at))
    };
    let all = &draft.starter.blanked;
    let (chosen, mut others): (Vec<&Secret>, Vec<&Secret>) = all.iter().partition(is_chosen);

    let own_name = |body: &Secret| match all.iter().filter(|other| other.name == body.name).count()
    {
        1 => body.name.clone(),
        _ => body.full_name.clone(),
    };
    let class = |body: &Secret| {
        let class = draft.origins.java_class(&body.file, &body.name);
        class.map_or_else(|| own_name(body), str::to_owned)
    };
    // A class is named whole if that leaves fewer exceptions than it has functions to write.
    let count =
        |bodies: &[&Secret], name: &str| bodies.iter().filter(|body| class(body) == name).count();
    let mut whole: BTreeSet<String> = chosen.iter().map(|body| class(body)).collect();
    whole.retain(|name| count(&others, name) < count(&chosen, name));
    others.retain(|body| whole.contains(&class(body)));
    let name = |body: &Secret| {
        whole
            .get(&class(body))
            .cloned()
            .unwrap_or_else(|| own_name(body))
    };
    Ok(Proposal {
        to_write: lines(&chosen, name),
        written: lines(&others, own_name),
    })
}

/// For each folder, a line with the `name` of each of the `bodies` in it.
fn lines(bodies: &[&Secret], name: impl Fn(&Secret) -> String) -> Vec<String> {
    let mut folders: BTreeMap<&str, BTreeSet<String>> = BTreeMap::new();
    for body in bodies {
        let (folder, _) = body.file.rsplit_once('/').unwrap_or_default();
        folders.entry(folder).or_default().insert(name(body));
    }
    let line = |(folder, names): (&str, BTreeSet<String>)| {
        let names: String = names.iter().map(|name| quoted(name) + ", ").collect();
        format!("{names}# {folder}")
    };
    folders.into_iter().map(line).collect()
}

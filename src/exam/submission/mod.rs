//! Finding what students handed in, and copying out the files that count.
//!
//! Nothing is ever unpacked whole. The rest of the grader sees only the copy, which has the same
//! layout for every student: `src/penguin` and `uml`.

mod archive;
mod class;
mod id;
mod node;
mod project;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::Context;

use super::grade::Problem;
pub use id::SUFFIX;
use node::Node;
pub use node::has_extension;
pub use project::{Files, copy_crate};

/// What one student handed in.
#[derive(Debug)]
pub struct Submission {
    pub id: String,
    /// Where it was found, through any zips.
    pub origin: String,
    /// The origin of another submission with the same id.
    pub twin: Option<String>,
    pub files: Result<Files, Problem>,
}

/// The submissions in `paths`, sorted by id. Each path is one student's work, or a whole class.
pub fn find(paths: &[PathBuf]) -> anyhow::Result<Vec<Submission>> {
    let open = |path: &PathBuf| {
        let shown = path.display();
        Node::open(path).with_context(|| format!("cannot open {shown}; name a folder or a zip"))
    };
    let nodes: Vec<Node> = paths.iter().map(open).collect::<Result<_, _>>()?;

    let found_in = |node| class::submissions(node, paths.len() > 1);
    let mut submissions: Vec<_> = nodes.into_iter().flat_map(found_in).collect();
    submissions.sort_by(|a, b| (&a.id, &a.origin).cmp(&(&b.id, &b.origin)));
    pair_twins(&mut submissions);
    Ok(submissions)
}

fn pair_twins(submissions: &mut [Submission]) {
    let mut last_seen = HashMap::new();
    for index in 0..submissions.len() {
        if let Some(earlier) = last_seen.insert(submissions[index].id.to_lowercase(), index) {
            submissions[index].twin = Some(submissions[earlier].origin.clone());
            submissions[earlier].twin = Some(submissions[index].origin.clone());
        }
    }
}

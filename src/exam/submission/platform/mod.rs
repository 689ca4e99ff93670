//! The names that course platforms give to files, and gathering each sender's files by them.
//!
//! The files of one sender become one folder, under the names that the sender gave them. So the rest
//! of the search does not need to know about platforms.

mod blackboard;
mod canvas;
mod classroom;
pub mod gradescope;
mod moodle;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Search;
use super::node::Node;
use crate::exam::account::Account;

/// A file's name, taken apart.
#[derive(Debug)]
struct Upload {
    /// What the platform calls the sender.
    sender: String,
    /// The name that the sender gave to the file.
    name: String,
    /// `None` if anybody could have written such a name.
    account: Option<Account>,
}

/// `nodes`, with a folder for each sender in place of the files that a platform named.
pub fn gather(nodes: Vec<Node>, search: &Search) -> Vec<Node> {
    let nodes = gradescope::gather(nodes);
    let nodes = gather_by(nodes, |nodes| nodes.iter().map(moodle::read).collect());
    let nodes = gather_by(nodes, blackboard::read_all);
    let nodes = gather_by(nodes, |nodes| canvas::read_all(nodes, &search.canvas_users));
    gather_by(nodes, classroom::read_all)
}

/// Gathers the nodes whose names `read_all` can take apart. It returns one item for each node.
fn gather_by(nodes: Vec<Node>, read_all: impl Fn(&[Node]) -> Vec<Option<Upload>>) -> Vec<Node> {
    let (mut others, nodes): (Vec<Node>, Vec<Node>) = nodes
        .into_iter()
        .partition(|node| node.is_upload || node.is_skipped());
    let uploads = read_all(&nodes);

    let mut senders = BTreeMap::<_, Vec<Node>>::new();
    for (mut node, upload) in nodes.into_iter().zip(uploads) {
        let Some(Upload {
            sender,
            name,
            account,
        }) = upload
        else {
            others.push(node);
            continue;
        };
        // Blackboard keeps every attempt, and only the time tells them apart.
        let time = account.as_ref().and_then(|account| account.handed_in);
        let attempt = time.map(|time| format!("{time:?}"));
        (node.name, node.account) = (name, account.map(Arc::new));
        senders.entry((sender, attempt)).or_default().push(node);
    }
    for ((sender, _), files) in senders {
        others.push(files[0].as_upload(&sender, files.clone()));
    }
    others
}

/// Whether a platform gives this `name` to an answer that was typed into a form, or is a link.
pub fn is_typed(name: &str) -> bool {
    name == moodle::TYPED || canvas::TYPED.contains(&name)
}

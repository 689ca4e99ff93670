//! Blackboard's names.

use super::Upload;
use crate::exam::account::{Account, Platform};
use crate::exam::submission::kind::Kind;
use crate::exam::submission::node::Node;
use crate::exam::time::Moment;

const ATTEMPT: &str = "_attempt_";

/// Reads `Title_user_attempt_TIME_NAME`. The receipt for an attempt is `Title_user_attempt_TIME.txt`.
pub fn read_all(nodes: &[Node]) -> Vec<Option<Upload>> {
    let title = title_of(nodes);
    let read = |node: &Node| {
        let (start, rest) = node.name.split_once(ATTEMPT)?;
        let (time, rest) = rest.split_at_checked("2026-03-02-09-10-00".len())?;
        let user = start.strip_prefix(title)?;
        let handed_in = Moment::parse(time).filter(|_| node.kind != Kind::Folder)?;
        Some(Upload {
            sender: user.to_owned(),
            name: rest.strip_prefix('_').unwrap_or("receipt.txt").to_owned(),
            account: Some(Account {
                platform: Platform::Blackboard,
                user: user.to_owned(),
                // The roster may know better where the title ends and the user begins.
                name: start.to_owned(),
                handed_in: Some(handed_in),
            }),
        })
    };
    nodes.iter().map(read).collect()
}

/// The start that all the names share, up to an underscore. A title and a user may both have
/// underscores.
fn title_of(nodes: &[Node]) -> &str {
    let starts = nodes
        .iter()
        .filter_map(|node| node.name.split_once(ATTEMPT));
    let starts: Vec<&str> = starts.map(|(start, _)| start).collect();
    let first = starts.first().copied().unwrap_or_default();
    let mut titles = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    let title = titles.find(|title| starts.iter().all(|start| start.starts_with(title)));
    title.unwrap_or_default()
}

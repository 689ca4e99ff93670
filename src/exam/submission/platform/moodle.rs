//! Moodle's names.

use super::Upload;
use crate::exam::account::{Account, Platform};
use crate::exam::submission::kind::Kind;
use crate::exam::submission::node::Node;

/// What Moodle calls an answer that was typed into a form.
pub const TYPED: &str = "onlinetext.html";

/// Reads `Full Name_77_assignsubmission_file`. It is the name of a folder, or of a file if `_NAME`
/// follows it. In place of `file` there may be another kind of answer, such as `onlinetext`.
///
/// For a group's work, the name and the number are the group's. The default group has no number.
pub fn read(node: &Node) -> Option<Upload> {
    let (start, rest) = node.name.split_once("_assignsubmission_")?;
    let (_, name) = rest.split_once('_').unwrap_or((rest, rest));
    let end = match node.kind {
        Kind::Folder if name.is_empty() => "_/",
        Kind::Folder => "/",
        _ => "_",
    };
    let (full_name, number) = start.rsplit_once('_').unwrap_or((start, start));
    let sender = format!("{start}_assignsubmission_file");
    Some(Upload {
        name: if name.is_empty() { "file" } else { name }.to_owned(),
        account: Some(Account {
            platform: Platform::Moodle {
                place: format!("{sender}{end}"),
            },
            user: number.to_owned(),
            name: full_name.to_owned(),
            handed_in: None,
        }),
        sender,
    })
}

//! Searching a starter for what was taken out of it.

use super::Secret;
use crate::exam::tokens::tokens;
use crate::exam::tree::Tree;

/// The search skips a body with fewer bytes than this. A short body, such as `{ self.size }`, could
/// appear anywhere by chance.
const SHORTEST_SECRET: usize = 40;

/// A message for each of the `solution`'s `secrets` that a file of `starter` has. Spacing is
/// ignored, and comments are searched too.
pub fn leaks(starter: &Tree, secrets: &[Secret], solution: &Tree) -> Vec<String> {
    let files: Vec<(&str, String)> = starter
        .iter()
        .map(|(path, bytes)| (path, squeezed(&String::from_utf8_lossy(bytes))))
        .collect();

    let mut found = Vec::new();
    for Secret {
        name, file, bytes, ..
    } in secrets
    {
        let body = &solution.text(file).unwrap_or_default()[bytes.clone()];
        let inside = body
            .strip_prefix('{')
            .and_then(|rest| rest.strip_suffix('}'));
        // A body that has only its TODO comments gives nothing away.
        if tokens(inside.unwrap_or(body)).is_empty() {
            continue;
        }
        let body = squeezed(inside.unwrap_or(body));
        for (path, text) in &files {
            if body.len() >= SHORTEST_SECRET && text.contains(&body) {
                found.push(format!("{path} has the body of `{name}`; take it out"));
            }
        }
    }
    found
}

/// `text` without its spaces, and without the marks that make its lines comments.
fn squeezed(text: &str) -> String {
    let lines = text.lines().map(str::trim_start);
    let code = lines.map(|line| line.trim_start_matches(['/', '!', '*']));
    code.flat_map(str::split_whitespace).collect()
}

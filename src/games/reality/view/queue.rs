//! The turn queue, in words.

use unicode_width::UnicodeWidthStr;

use crate::games::reality::rules::world::World;

/// Groups such as `+2s: Enemy1, Magpie`, in at most `height` rows of `width` cells.
///
/// A name is never split or cut. Those that do not fit are counted instead.
pub fn rows(world: &World, width: usize, height: usize) -> Vec<String> {
    let entries = entries(world);
    let with_first = |shown: usize| {
        let hidden = entries.len() - shown;
        let note = (hidden > 0).then(|| format!("and {hidden} more"));
        pack(entries[..shown].iter().chain(&note), width)
    };
    let mut attempts = (0..=entries.len()).rev().map(with_first);
    attempts
        .find(|rows| rows.len() <= height)
        .unwrap_or_default()
}

/// One entry for each fighter: its name, with whatever stands before and after it.
fn entries(world: &World) -> Vec<String> {
    let upcoming: Vec<_> = world.queue().upcoming().collect();
    let mut entries = Vec::new();
    for group in upcoming.chunk_by(|a, b| a.0 == b.0) {
        for (index, &(time, place)) in group.iter().enumerate() {
            let before = match (index, time - world.queue().now()) {
                (1.., _) => String::new(),
                (0, 0) => "Now: ".to_owned(),
                (0, seconds) => format!("+{seconds}s: "),
            };
            let after = if index + 1 < group.len() { ',' } else { '.' };
            entries.push(format!("{before}{}{after}", world.character(place).name()));
        }
    }
    entries
}

fn pack<'a>(entries: impl Iterator<Item = &'a String>, width: usize) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for entry in entries {
        match rows.last_mut() {
            Some(row) if row.width() + 1 + entry.width() <= width => row.extend([" ", entry]),
            _ => rows.push(entry.clone()),
        }
    }
    rows
}

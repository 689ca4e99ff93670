//! Plain lines, for a terminal or for `grep`.

use std::collections::HashSet;

use crate::uml::drawing::count_of;
use crate::uml::overview::Overview;
use crate::uml::printable::printable;
use crate::uml::{Model, Type};

/// A line for each type, with its place. The focus comes first, and the others are indented.
pub fn write(model: &Model) -> String {
    let (focus, others): (Vec<_>, Vec<_>) = model.types.iter().partition(|it| it.is_focus);
    let in_focus: HashSet<&String> = focus.iter().map(|it| &it.id).collect();
    let mut lines = Vec::new();
    for item in &focus {
        lines.push(line_of(item, ""));
        lines.extend(
            item.blanket_impls
                .iter()
                .map(|it| format!("  blanket impl for {it}")),
        );
        lines.extend(
            item.foreign_implementors
                .iter()
                .map(|it| format!("  impl for {it}")),
        );
    }
    let holds_focus = model
        .relations
        .iter()
        .filter(|it| in_focus.contains(&it.to));
    let holds_focus = Vec::from_iter(holds_focus);
    for item in others {
        let own = holds_focus.iter().filter(|it| it.from == item.id);
        let fields = Vec::from_iter(own.filter_map(|it| it.label.as_deref())).join(", ");
        let indent = if focus.is_empty() { "" } else { "  " };
        lines.push(format!("{indent}{}", line_of(item, &fields)));
    }
    lines.iter().map(|line| printable(line) + "\n").collect()
}

fn line_of(item: &Type, fields: &str) -> String {
    let kind = if item.is_abstract {
        "abstract class"
    } else {
        item.kind.keyword()
    };
    let mut line = format!("{kind} {}", item.id);
    if !fields.is_empty() {
        line += &format!(" {{ {fields} }}");
    }
    line + &item.place().map(|it| format!("  {it}")).unwrap_or_default()
}

pub fn write_overview(overview: &Overview) -> String {
    let mut lines = Vec::new();
    for group in &overview.groups {
        let cycle = if group.in_cycle { ", in a cycle" } else { "" };
        lines.push(format!(
            "{} {}: {}{cycle}",
            group.kind,
            group.id,
            count_of(group.types, "type")
        ));
        for arrow in overview.arrows.iter().filter(|it| it.from == group.id) {
            let cycle = if arrow.closes_cycle {
                ", which closes a cycle"
            } else {
                ""
            };
            lines.push(format!("  uses {}: {}{cycle}", arrow.to, arrow.weight));
        }
    }
    lines.iter().map(|line| printable(line) + "\n").collect()
}

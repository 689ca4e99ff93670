//! Plain lines, for a terminal or for `grep`.

use std::collections::BTreeSet;

use crate::support::printable::printable;
use crate::uml::drawing::count_of;
use crate::uml::overview::Overview;
use crate::uml::view::Choice;
use crate::uml::{Arrows, Direction, Model, Relation, RelationKind, Type, TypeKind, View};

/// A line for each type, with its file and line. Below each type of the focus are the types that
/// its arrows lead to, or whose arrows lead to it.
pub fn write(model: &Model, view: &View) -> String {
    let (focus, others): (Vec<_>, Vec<_>) = model.types.iter().partition(|it| it.is_focus);
    let drawn: Vec<_> = model.relations.iter().filter(|it| view.draws(it)).collect();
    let asks_for_impls = view.direction != Direction::Out && view.arrows != [Arrows::Fields];
    let (mut lines, mut listed) = (Vec::new(), BTreeSet::new());
    for &item in &focus {
        lines.push(line_of(item, ""));
        if asks_for_impls {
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
        let near = Choice::reached_from(&item.id, view, model);
        let inwards: Vec<&Relation> = drawn
            .iter()
            .copied()
            .filter(|it| it.to == item.id)
            .collect();
        let is_below = |other: &&Type| match other.id == item.id {
            true => inwards.iter().any(|it| it.from == item.id),
            false => near.contains(other.id.as_str()),
        };
        for other in model.types.iter().filter(is_below) {
            let own = inwards.iter().filter(|it| it.from == other.id);
            let fields = own
                .filter_map(|it| it.label.as_deref())
                .collect::<Vec<_>>()
                .join(", ");
            let is_for_dyn =
                |it: &&Relation| it.from == other.id && it.kind == RelationKind::Realization;
            lines.push(match other.kind {
                TypeKind::Trait if inwards.iter().any(is_for_dyn) => {
                    format!("  impl for dyn {}", other.id)
                }
                _ => format!("  {}", line_of(other, &fields)),
            });
        }
        listed.extend(near);
    }
    lines.extend(
        others
            .iter()
            .filter(|it| !listed.contains(it.id.as_str()))
            .map(|it| line_of(it, "")),
    );
    lines.iter().map(|line| printable(line) + "\n").collect()
}

fn line_of(item: &Type, fields: &str) -> String {
    let kind = item.declared_as();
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

//! Plain lines, for a terminal or for `grep`.

use std::collections::{BTreeSet, HashMap};

use crate::uml::drawing::count_of;
use crate::uml::overview::Overview;
use crate::uml::printable::printable;
use crate::uml::reach::reached_from;
use crate::uml::{Arrows, Direction, Model, Relation, RelationKind, Type, TypeKind, View};

/// A line for each type, with its file and line. Below each type of the focus are the types that
/// its arrows lead to, or whose arrows lead to it.
pub fn write(model: &Model, view: &View) -> String {
    let (focus, others): (Vec<_>, Vec<_>) = model.types.iter().partition(|it| it.is_focus);
    let drawn = Vec::from_iter(model.relations.iter().filter(|it| view.draws(it)));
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
        let mut near = BTreeSet::new();
        if view.direction != Direction::Out {
            near.extend(reached_by(
                &item.id,
                drawn.iter().map(|it| (&it.to, &it.from)),
            ));
        }
        if view.direction != Direction::In {
            near.extend(reached_by(
                &item.id,
                drawn.iter().map(|it| (&it.from, &it.to)),
            ));
        }
        let inwards: Vec<&Relation> = drawn
            .iter()
            .copied()
            .filter(|it| it.to == item.id)
            .collect();
        let is_below = |other: &&Type| match other.is_focus {
            true => inwards.iter().any(|it| it.from == other.id),
            false => near.contains(&other.id),
        };
        for other in model.types.iter().filter(is_below) {
            let own = inwards.iter().filter(|it| it.from == other.id);
            let fields = Vec::from_iter(own.filter_map(|it| it.label.as_deref())).join(", ");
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
            .filter(|it| !listed.contains(&it.id))
            .map(|it| line_of(it, "")),
    );
    lines.iter().map(|line| printable(line) + "\n").collect()
}

/// The types that can be reached from `start` by one or more of the `steps`.
fn reached_by<'a>(
    start: &'a String,
    steps: impl Iterator<Item = (&'a String, &'a String)>,
) -> BTreeSet<&'a String> {
    let mut next: HashMap<_, Vec<_>> = HashMap::new();
    for (from, to) in steps {
        next.entry(from).or_default().push(to);
    }
    reached_from(start, |id| next.get(id).into_iter().flatten().copied()).collect()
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

//! A node of tree-sitter's tree, together with its source text.

use std::ops::Range;

use tree_sitter::Tree;

use crate::support::printable::printable;
use crate::uml::Position;
use crate::uml::problem::position_of;

/// How much of the source an error quotes.
const QUOTED_CHARACTERS: usize = 20;

#[derive(Clone, Copy)]
pub struct Node<'a> {
    raw: tree_sitter::Node<'a>,
    source: &'a str,
}

impl<'a> Node<'a> {
    pub fn root(tree: &'a Tree, source: &'a str) -> Self {
        Self {
            raw: tree.root_node(),
            source,
        }
    }

    /// The name of the grammar's rule, such as `class_declaration`.
    pub fn kind(self) -> &'a str {
        self.raw.kind()
    }

    pub fn text(self) -> &'a str {
        self.source.get(self.raw.byte_range()).unwrap_or_default()
    }

    /// The line on which it starts. The column is always 1, because skimming changes the columns.
    pub fn line(self) -> Position {
        Position {
            line: self.raw.start_position().row + 1,
            column: 1,
        }
    }

    /// The child that the grammar calls `name`.
    pub fn field(self, name: &str) -> Option<Self> {
        let raw = self
            .raw
            .child_by_field_name(name)
            .filter(|it| !it.is_missing())?;
        Some(Self { raw, ..self })
    }

    pub fn span(self) -> Range<usize> {
        self.raw.byte_range()
    }

    /// The smallest node inside this one that covers `span`.
    pub fn covering(self, span: &Range<usize>) -> Self {
        let raw = self
            .raw
            .named_descendant_for_byte_range(span.start, span.end);
        Self {
            raw: raw.unwrap_or(self.raw),
            ..self
        }
    }

    pub fn parent(self) -> Option<Self> {
        Some(Self {
            raw: self.raw.parent()?,
            ..self
        })
    }

    pub fn previous(self) -> Option<Self> {
        Some(Self {
            raw: self.raw.prev_sibling()?,
            ..self
        })
    }

    /// All the children that the grammar calls `name`.
    pub fn fields(self, name: &str) -> Vec<Self> {
        let mut cursor = self.raw.walk();
        let children = self.raw.children_by_field_name(name, &mut cursor);
        children
            .filter(|raw| raw.is_named())
            .map(|raw| Self { raw, ..self })
            .collect()
    }

    pub fn is_comment(self) -> bool {
        self.kind().ends_with("_comment")
    }

    /// This node, and all that are inside it.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        let mut to_visit = vec![self];
        std::iter::from_fn(move || {
            let node = to_visit.pop()?;
            to_visit.extend(node.children());
            Some(node)
        })
    }

    /// The first place that is more than `limit` nodes deep, if there is one.
    pub fn deeper_than(self, limit: usize) -> Option<Position> {
        let mut to_visit = vec![(self, 0)];
        while let Some((node, depth)) = to_visit.pop() {
            if depth > limit {
                return Some(node.line());
            }
            to_visit.extend(node.children().map(|it| (it, depth + 1)));
        }
        None
    }

    /// The children, without keywords, punctuation and comments.
    pub fn children(self) -> impl Iterator<Item = Self> {
        self.children_and_comments()
            .filter(|it| !(it.raw.is_extra() && it.is_comment()))
    }

    pub fn children_and_comments(self) -> impl Iterator<Item = Self> {
        self.tokens().filter(|it| it.raw.is_named())
    }

    /// All the children, including keywords, punctuation and comments.
    pub fn tokens(self) -> impl Iterator<Item = Self> {
        let mut cursor = self.raw.walk();
        let mut has_more = cursor.goto_first_child();
        std::iter::from_fn(move || {
            let raw = has_more.then(|| cursor.node())?;
            has_more = cursor.goto_next_sibling();
            Some(Self { raw, ..self })
        })
    }

    pub fn child(self, kind: &str) -> Option<Self> {
        self.children().find(|it| it.kind() == kind)
    }

    /// The children of the child that the grammar calls `name`, if it is there.
    pub fn list(self, name: &str) -> impl Iterator<Item = Self> {
        self.field(name).into_iter().flat_map(Self::children)
    }

    /// The members of the class that this node declares, with an enum's constants.
    pub fn members(self) -> impl Iterator<Item = Self> {
        let body = match self.kind() {
            "program" => Some(self),
            _ => self.field("body").or_else(|| self.child("class_body")),
        };
        let flatten = |node: Self| match node.kind() {
            "enum_body_declarations" => node.children().collect(),
            _ => vec![node],
        };
        body.into_iter().flat_map(Self::children).flat_map(flatten)
    }

    /// The nodes that contain this one, starting with its parent.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |it| it.parent())
    }

    /// Whether this node is the child that the grammar calls `name`.
    pub fn is_field(self, name: &str) -> bool {
        let field = self.parent().and_then(|it| it.field(name));
        field.is_some_and(|it| it.raw == self.raw)
    }

    /// Whether one of its direct children is an `ERROR` node, which holds tokens that fit no rule.
    pub fn is_garbled(self) -> bool {
        self.has_error() && self.children().any(|it| it.kind() == "ERROR")
    }

    pub fn has_error(self) -> bool {
        self.raw.has_error()
    }

    /// The place of the first syntax error, and a few words about it.
    pub fn first_error(self) -> Option<(Position, String)> {
        let mut node = Some(self).filter(|it| it.has_error())?;
        while let Some(inner) = node.tokens().find(|it| it.has_error()) {
            node = inner;
        }
        let is_cut_off = node.raw.end_byte() >= self.source.trim_end().len();
        let (at, cause) = if node.raw.is_missing() {
            (
                node.raw.start_byte(),
                format!("`{}` is missing", node.kind()),
            )
        } else if is_cut_off && node.text().contains('\n') {
            (
                node.raw.start_byte(),
                "what starts here is never finished".to_owned(),
            )
        } else {
            let line = node.text().lines().next().unwrap_or_default();
            let start: String = line.chars().take(QUOTED_CHARACTERS).collect();
            (
                node.raw.start_byte(),
                format!("`{}` is unexpected", printable(&start)),
            )
        };
        Some((position_of(self.source, at), cause))
    }

    /// Where declarations or types are nested more than `limit` deep, if they are.
    pub fn too_deep_at(self, limit: usize) -> Option<Position> {
        let mut to_visit = vec![(self, 0)];
        while let Some((node, depth_above)) = to_visit.pop() {
            // Each level of nesting needs at least one node, so a branch with few nodes cannot pass
            // the limit.
            if depth_above + node.raw.descendant_count() <= limit {
                continue;
            }
            let depth = depth_above + node.levels();
            if depth > limit {
                return Some(node.line());
            }
            match node.kind() {
                // Values are skipped, because they are never converted and may be very long chains.
                "argument_list" | "annotation_argument_list" => {}
                "variable_declarator" => {
                    to_visit.extend(node.field("dimensions").map(|it| (it, depth)))
                }
                _ => to_visit.extend(node.children().map(|it| (it, depth))),
            }
        }
        None
    }

    /// How many levels of nesting this node adds to the types that we build from the tree.
    fn levels(self) -> usize {
        match self.kind() {
            "dimensions" => self.text().matches('[').count(),
            "array_type" | "type_arguments" | "ERROR" => 1,
            kind => usize::from(kind.ends_with("body") || kind.starts_with("scoped")),
        }
    }
}

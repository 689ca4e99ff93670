//! What the box of one type says.

use std::collections::{HashMap, HashSet};

use la_arena::Arena;

use super::Row;
use crate::support::printable::printable;
use crate::uml::{Change, Language, Member, MemberKind, Notation, Style, Type, TypeKind};

/// The most implementors without a box that a trait's heading names.
const MOST_NAMED: usize = 3;
/// In a comparison, a changed type lists all its changed members. Unchanged members are added until
/// the box has this many.
const MEMBERS_IN_A_COMPARISON: usize = 12;

/// A box. Its texts hold no control characters.
#[derive(Debug, Hash)]
pub struct Node {
    pub id: String,
    pub language: Language,
    pub look: Look,
    /// The word in guillemets above the name. As in UML, a plain class has none.
    pub stereotype: Option<&'static str>,
    /// The name, with its generics.
    pub title: String,
    /// The type's module. It is given for a stub, and where the name alone would not say enough.
    pub module: Option<String>,
    /// The module whose frame it is in.
    pub frame: Option<String>,
    /// Lines below the name, such as `extends JFrame`.
    pub remarks: Vec<String>,
    /// The constants of a Java enum, which are listed separately from its fields.
    pub constants: Vec<Row>,
    pub fields: Vec<Row>,
    pub methods: Vec<Row>,
    pub is_stub: bool,
    pub is_focus: bool,
    pub change: Option<Change>,
    /// Its place in the order of the source.
    pub rank: usize,
    /// The page that a click on the box opens.
    pub link: Option<String>,
}

/// What a box stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Look {
    Type(TypeKind),
    AbstractClass,
    /// Many types that are tied to the focus in the same way.
    Fan,
    /// A crate, a module or a package.
    Group,
}

impl Node {
    /// A box for each type. A field for which `has_arrow` is true is not listed in its box.
    pub fn all_of(
        types: &[&Type],
        style: &Style,
        has_arrow: impl Fn(&Type, &Member) -> bool,
    ) -> Arena<Self> {
        let mut namesakes: HashMap<&str, usize> = HashMap::new();
        for item in types {
            *namesakes.entry(item.name()).or_default() += 1;
        }
        // In Java, which package a class is in is a part of the design.
        let packages: HashSet<_> = types.iter().filter_map(|it| it.package.as_ref()).collect();
        let mut in_source = types.to_vec();
        in_source.sort_by_key(|it| (it.module(), &it.file, it.line));
        let ranks: HashMap<&String, usize> = in_source.iter().map(|it| &it.id).zip(0..).collect();
        // The focus gets a thick frame only if the picture has other types too.
        let has_others = types.iter().any(|it| !it.is_focus);

        let node = |&item: &&Type| {
            let module = Some(printable(item.module())).filter(|it| !it.is_empty());
            let needs_module = item.stub || namesakes[item.name()] > 1 || packages.len() > 1;
            let mut node = Self {
                module: module.clone().filter(|_| needs_module && !style.frames),
                frame: module.filter(|_| style.frames),
                is_focus: item.is_focus && item.change.is_none() && has_others,
                rank: ranks[&item.id],
                ..Self::heading_of(item, style)
            };
            node.list(item.members.iter().filter(|it| !has_arrow(item, it)), style);
            node
        };
        types.iter().map(node).collect()
    }

    pub fn named(id: &str, title: &str, look: Look, language: Language) -> Self {
        Self {
            id: printable(id),
            language,
            look,
            stereotype: None,
            title: printable(title),
            module: None,
            frame: None,
            remarks: Vec::new(),
            constants: Vec::new(),
            fields: Vec::new(),
            methods: Vec::new(),
            is_stub: false,
            is_focus: false,
            change: None,
            rank: usize::MAX,
            link: None,
        }
    }

    fn heading_of(item: &Type, style: &Style) -> Self {
        let generics = if item.stub || style.names_only {
            ""
        } else {
            &item.generics
        };
        let look = if item.is_abstract {
            Look::AbstractClass
        } else {
            Look::Type(item.kind)
        };
        let stereotype = match (item.kind, style.notation) {
            (TypeKind::Class, _) | (TypeKind::Struct, Notation::Textbook) => {
                item.is_abstract.then_some("abstract")
            }
            (TypeKind::Trait, Notation::Textbook) => Some("interface"),
            (TypeKind::Enum, Notation::Textbook) => Some("enumeration"),
            (kind, _) => Some(kind.keyword()),
        };
        Self {
            stereotype,
            remarks: remarks(item),
            is_stub: item.stub,
            change: item.change,
            ..Self::named(
                &item.id,
                &format!("{}{generics}", item.name()),
                look,
                item.language(),
            )
        }
    }

    fn list<'a>(&mut self, members: impl Iterator<Item = &'a Member>, style: &Style) {
        for member in members {
            let list = match member.kind {
                MemberKind::Variant if self.language == Language::Java => &mut self.constants,
                kind if kind.is_callable() => &mut self.methods,
                _ => &mut self.fields,
            };
            // Without their parameters, overloads look the same, so only one of them is listed.
            let row = Row::of(member, self.language, style);
            if !style.names_only || !list.contains(&row) {
                list.push(row);
            }
        }
        let usual = self.change.map(|_| MEMBERS_IN_A_COMPARISON);
        let Some(mut room) = style.max_members.or(usual) else {
            return;
        };
        // The shortest list takes its share of the rows first, so that the longer lists can use the
        // rows that it does not need.
        let mut lists = [&mut self.constants, &mut self.fields, &mut self.methods];
        lists.sort_by_key(|list| list.len());
        for (list, left) in lists.into_iter().zip([3, 2, 1]) {
            let share = list.len().min(room / left);
            *list = Row::at_most(share, std::mem::take(list));
            room -= share;
        }
    }

    /// Whether it is a trait, an interface or an abstract class. UML writes such a name in italics.
    pub fn has_no_instances(&self) -> bool {
        matches!(
            self.look,
            Look::AbstractClass | Look::Type(TypeKind::Trait | TypeKind::Interface)
        )
    }
}

fn remarks(item: &Type) -> Vec<String> {
    let lists = [
        ("extends", item.external_superclass.as_slice(), usize::MAX),
        (
            item.kind.verb_for_traits(),
            &item.external_traits,
            usize::MAX,
        ),
        ("blanket impl for", &item.blanket_impls, MOST_NAMED),
        ("implemented for", &item.foreign_implementors, MOST_NAMED),
    ];
    let line = |(words, names, most): (&str, &[String], usize)| match names.len() {
        0 => None,
        count if count <= most => Some(format!("{words} {}", names.join(", "))),
        count => Some(format!(
            "{words} {}, and {} more",
            names[..most - 1].join(", "),
            count - most + 1
        )),
    };
    let lines = lists
        .into_iter()
        .filter_map(line)
        .chain(item.notes.iter().cloned());
    lines.map(|line| printable(&line)).collect()
}

//! What the box of one type says.

use std::collections::{HashMap, HashSet};

use la_arena::Arena;

use crate::uml::printable::printable;
use crate::uml::{Language, Member, MemberKind, Model, Type, TypeKind, Visibility};

/// A box. Its texts hold no control characters.
#[derive(Debug, Hash)]
pub struct Node {
    pub id: String,
    pub language: Language,
    pub kind: TypeKind,
    pub is_abstract: bool,
    /// The name, with its generics.
    pub title: String,
    /// Given for a stub, and where the name alone would not say enough.
    pub module: Option<String>,
    /// Lines that name its parents in libraries, such as `extends JFrame`.
    pub external_parents: Vec<String>,
    pub fields: Vec<Member>,
    pub methods: Vec<Member>,
    pub is_stub: bool,
    /// The page that a click on the box opens.
    pub link: Option<String>,
}

impl Node {
    pub fn all_of(model: &Model) -> Arena<Self> {
        let mut namesakes: HashMap<&str, usize> = HashMap::new();
        for item in &model.types {
            *namesakes.entry(item.name()).or_default() += 1;
        }
        // In Java, which package a class is in is a part of the design.
        let packages: HashSet<_> = model
            .types
            .iter()
            .filter_map(|it| it.package.as_ref())
            .collect();
        let needs_module =
            |item: &Type| item.stub || namesakes[item.name()] > 1 || packages.len() > 1;
        model
            .types
            .iter()
            .map(|item| Self::new(item, needs_module(item)))
            .collect()
    }

    fn new(item: &Type, needs_module: bool) -> Self {
        let members = item.members.iter().map(|member| Member {
            signature: printable(&member.signature),
            ..member.clone()
        });
        let (methods, fields) = members.partition(|member| member.kind.is_callable());
        let generics = if item.stub { "" } else { &item.generics };
        Self {
            id: printable(&item.id),
            language: item.language(),
            kind: item.kind,
            is_abstract: item.is_abstract,
            title: printable(&format!("{}{generics}", item.name())),
            module: Some(printable(item.module())).filter(|it| needs_module && !it.is_empty()),
            external_parents: external_parents(item),
            fields,
            methods,
            is_stub: item.stub,
            link: None,
        }
    }

    /// The word in guillemets above the name. As in UML, a plain class has none.
    pub fn stereotype(&self) -> Option<&'static str> {
        match self.kind {
            TypeKind::Class => self.is_abstract.then_some("abstract"),
            kind => Some(kind.keyword()),
        }
    }

    /// Whether no value has just this type. UML writes such a name in italics.
    pub fn has_no_instances(&self) -> bool {
        self.is_abstract || matches!(self.kind, TypeKind::Trait | TypeKind::Interface)
    }
}

fn external_parents(item: &Type) -> Vec<String> {
    let verb = match item.kind {
        TypeKind::Trait => "requires",
        TypeKind::Interface => "extends",
        _ => "implements",
    };
    let superclass = item
        .external_superclass
        .iter()
        .map(|it| format!("extends {it}"));
    let has_traits = !item.external_traits.is_empty();
    let traits = has_traits.then(|| format!("{verb} {}", item.external_traits.join(", ")));
    superclass
        .chain(traits)
        .map(|line| printable(&line))
        .collect()
}

impl TypeKind {
    pub(crate) fn keyword(self) -> &'static str {
        match self {
            Self::Struct => "struct",
            Self::Enum => "enum",
            Self::Union => "union",
            Self::Trait => "trait",
            Self::Class => "class",
            Self::Interface => "interface",
            Self::Record => "record",
            Self::Annotation => "annotation",
        }
    }
}

impl Member {
    /// UML's mark of visibility. A variant has none.
    pub(crate) fn mark(&self) -> &'static str {
        match (self.kind, self.visibility) {
            (MemberKind::Variant, _) => "",
            (_, Visibility::Public) => "+",
            (_, Visibility::Restricted) => "~",
            (_, Visibility::Private) => "-",
            (_, Visibility::Protected) => "#",
        }
    }
}

//! Declarations as a comparison quotes them. Two that are spelled alike count as the same.

use crate::uml::model::last_name;
use crate::uml::{Member, MemberKind, Type, Visibility};

pub fn heading(item: &Type) -> String {
    let (kind, name) = (item.declared_as(), last_name(&item.id));
    let declaration = format!("{kind} {name}{}", item.generics);
    let rest = item.extras.around(&declaration);
    format!("{} {rest}", word_for(item.visibility))
}

pub fn describe(member: &Member) -> String {
    let kind = format!("{:?}", member.kind).to_lowercase();
    format!("{kind} `{}`", spell(member))
}

pub fn spell(member: &Member) -> String {
    let signature = member.extras.around(&member.signature);
    let words = [
        (member.kind != MemberKind::Variant).then(|| word_for(member.visibility)),
        member.is_static.then_some("static"),
        member.is_abstract.then_some("abstract"),
        Some(&signature),
    ];
    words.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn word_for(visibility: Visibility) -> &'static str {
    match visibility {
        Visibility::Public => "public",
        Visibility::Restricted => "restricted",
        Visibility::Private => "private",
        Visibility::Protected => "protected",
    }
}

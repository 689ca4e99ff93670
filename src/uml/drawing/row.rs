//! The lines inside a box.

use crate::support::printable::printable;
use crate::uml::{Call, Change, Language, Member, MemberKind, Notation, Style, Visibility};

/// One line of a box. Its texts hold no control characters.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct Row {
    pub text: String,
    /// `None` for a variant, and for a line that is not a member.
    pub visibility: Option<Visibility>,
    /// The name and the parts of a method, for a format that puts them together itself.
    pub call: Option<(String, Call)>,
    pub is_static: bool,
    pub is_abstract: bool,
    /// Whether this is the line that says how many more members there are.
    pub is_rest: bool,
    pub change: Option<Change>,
}

impl Row {
    pub fn of(member: &Member, language: Language, style: &Style) -> Self {
        let mut call = member.current_call(language);
        let name = &member.name;
        let text = match &mut call {
            Some(call) if style.names_only => {
                *call = Call::default();
                format!("{name}()")
            }
            Some(call) if style.notation == Notation::Textbook => {
                call.parameters
                    .retain(|it| it.of_type.is_some() && it.name != "self");
                call.signature(name, Language::Java)
            }
            None if style.names_only => name.clone(),
            _ => member.signature.clone(),
        };
        Self {
            text: printable(&text),
            visibility: (member.kind != MemberKind::Variant).then_some(member.visibility),
            call: call.map(|call| (name.clone(), call)),
            is_static: member.is_static,
            is_abstract: member.is_abstract,
            is_rest: false,
            change: member.change,
        }
    }

    pub fn plain(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }

    /// The first `most` rows, and a line that counts the others. A changed row is always kept.
    pub fn at_most(most: usize, mut rows: Vec<Self>) -> Vec<Self> {
        let (before, changed) = (
            rows.len(),
            rows.iter().filter(|it| it.change.is_some()).count(),
        );
        let mut room = (0..most.saturating_sub(changed)).fuse();
        rows.retain(|row| row.change.is_some() || room.next().is_some());
        if rows.len() < before {
            let text = format!("… {} more", before - rows.len());
            rows.push(Self {
                is_rest: true,
                ..Self::plain(text)
            });
        }
        rows
    }

    /// UML's mark of visibility.
    pub fn mark(&self) -> &'static str {
        match self.visibility {
            None => "",
            Some(Visibility::Public) => "+",
            Some(Visibility::Restricted) => "~",
            Some(Visibility::Private) => "-",
            Some(Visibility::Protected) => "#",
        }
    }

    /// What follows the text, such as ` «added»`.
    pub fn tag(&self) -> String {
        self.change
            .map(|it| format!(" «{}»", it.word()))
            .unwrap_or_default()
    }
}

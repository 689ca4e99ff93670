//! The lines inside a box.

use serde::{Deserialize, Serialize};

use super::{Call, Change, Extras, Language, Visibility, is_false};

/// One line inside a type's box.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Member {
    /// Its name, or its position in a tuple struct.
    pub name: String,
    /// What sort of member it is.
    pub kind: MemberKind,
    /// Who can name it.
    pub visibility: Visibility,
    /// The whole line, such as `hp: i32`, `hp(&self) -> i32` or `getHp(): int`.
    pub signature: String,
    /// Whether it belongs to the type rather than to a value.
    #[serde(rename = "static", default, skip_serializing_if = "is_false")]
    pub is_static: bool,
    /// Whether it is declared with no body or default.
    #[serde(rename = "abstract", default, skip_serializing_if = "is_false")]
    pub is_abstract: bool,
    /// The parts of a method's signature.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub call: Option<Call>,
    /// The type of a field or a constant.
    #[serde(rename = "type", default, skip_serializing_if = "Option::is_none")]
    pub of_type: Option<String>,
    /// What its declaration says beyond its `signature`.
    #[serde(flatten)]
    pub extras: Extras,
    /// How it has changed, in a comparison.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub change: Option<Change>,
}

impl Member {
    /// A public member that has no more structure than its `signature`, such as a variant.
    pub(crate) fn new(kind: MemberKind, name: String, signature: String) -> Self {
        Self {
            name,
            kind,
            visibility: Visibility::Public,
            signature,
            is_static: false,
            is_abstract: false,
            call: None,
            of_type: None,
            extras: Extras::default(),
            change: None,
        }
    }

    /// A field or a constant.
    pub(crate) fn typed(kind: MemberKind, name: String, of_type: String) -> Self {
        let signature = format!("{name}: {of_type}");
        Self {
            of_type: Some(of_type),
            ..Self::new(kind, name, signature)
        }
    }

    pub(crate) fn callable(kind: MemberKind, name: String, call: Call, language: Language) -> Self {
        let signature = call.signature(&name, language);
        Self {
            call: Some(call),
            ..Self::new(kind, name, signature)
        }
    }

    /// The parts of a method's signature. They are parsed from the text if `call` is missing, as in
    /// an older model, or if a caller has edited the text.
    pub(crate) fn current_call(&self, language: Language) -> Option<Call> {
        match &self.call {
            Some(call) if call.signature(&self.name, language) == self.signature => {
                Some(call.clone())
            }
            _ if self.kind.is_callable() => Call::recover(&self.name, &self.signature, language),
            _ => None,
        }
    }
}

/// What sort of thing a [`Member`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum MemberKind {
    /// A field of a struct, union or class, or a component of a record.
    Field,
    /// A variant of an enum, which Java calls a constant.
    Variant,
    /// An associated constant.
    Const,
    /// An associated type.
    Type,
    /// A method, or an associated function.
    Method,
    /// A constructor of a Java class.
    Constructor,
}

impl MemberKind {
    pub(crate) fn is_callable(self) -> bool {
        matches!(self, Self::Method | Self::Constructor)
    }
}

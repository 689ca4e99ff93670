//! What was not ported, and where the guide explains how to port it by hand.

use super::Gap;

/// The section of the guide that helps to fill a [`Gap`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Overloads,
    Patterns,
    EnumFields,
    Try,
    ToString,
    Casts,
    Copies,
    Lists,
    ChangingLists,
    Views,
    Maps,
    Lambdas,
    Streams,
    Sorting,
    StaticBlocks,
    Sharing,
    Identity,
    StoringThis,
    Constructors,
    InnerClasses,
    Formats,
    Fixtures,
    Assertions,
    Skeleton,
    Libraries,
    Order,
    Loops,
    Refused,
}

impl Topic {
    pub fn gap(self, reason: impl Into<String>) -> Gap {
        Gap {
            reason: reason.into(),
            topic: self,
        }
    }

    /// The page in `docs/guide`, and the heading on it. A test of the guide checks that each link
    /// works.
    pub fn link(self) -> &'static str {
        match self {
            Self::Overloads => "01-structs.md#static-final-and-overloading",
            Self::Patterns => "02-enums.md#enums-and-null",
            Self::EnumFields => "02-enums.md#enums-with-fields",
            Self::Try => "02-enums.md#try-and-finally",
            Self::ToString => "03-traits.md#tostring",
            Self::Casts => "06-casts.md#other-casts",
            Self::Copies => "07-copies.md#clone",
            Self::Lists => "12-collections.md#lists",
            Self::ChangingLists => "12-collections.md#changing-a-list-in-a-loop",
            Self::Views => "12-collections.md#views",
            Self::Maps => "12-collections.md#maps-and-sets",
            Self::Lambdas => "13-lambdas.md#lambdas",
            Self::Streams => "13-lambdas.md#streams",
            Self::Sorting => "13-lambdas.md#sorting",
            Self::StaticBlocks => "14-statics.md#static-blocks",
            Self::Sharing => "15-sharing.md#choosing",
            Self::Identity => "15-sharing.md#identity",
            Self::StoringThis => "16-this.md#storing-this",
            Self::Constructors => "16-this.md#this-in-a-constructor",
            Self::InnerClasses => "16-this.md#inner-classes",
            Self::Formats => "17-input.md#formats",
            Self::Fixtures => "18-tests.md#before-and-after",
            Self::Assertions => "18-tests.md#assertions",
            Self::Skeleton => "19-porting.md#filling-a-gap",
            Self::Libraries => "19-porting.md#libraries",
            Self::Order => "19-porting.md#the-order-of-evaluation",
            Self::Loops => "19-porting.md#loops-and-numbers",
            Self::Refused => "19-porting.md#code-that-was-refused",
        }
    }
}

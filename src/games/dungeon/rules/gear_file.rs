//! The gear file. It is read from TOML into a catalogue that can equip every character.
//!
//! Players keep these files, so format 1 never changes. The entries below are that format, and are
//! kept apart from the model so that the model can change.

use std::sync::{Arc, LazyLock};

use serde::Deserialize;
use serde::de::{self, DeserializeOwned, IntoDeserializer};
use toml::Spanned;

use super::model::{
    ArmourDesign, Catalogue, HeroClass, Pool, SKELETONS, Slot, WeaponDesign, WeaponKind,
};

/// The text of the gear that the game comes with.
pub const BUILT_IN: &str = include_str!("gear.toml");

const FORMAT: i32 = 1;
const LONGEST_NAME: usize = 40;
const MOST_ITEMS: usize = 1000;

/// If every number is between 0 and this limit, nothing overflows and every fight ends. Gear cannot
/// weaken a blow, enemies wear no armour, and the weakest hero damages the boss faster than the
/// boss heals.
const LARGEST_NUMBER: i32 = 999;

/// The gear that the game comes with. This is Rust's singleton: made once, shared, and immutable.
pub fn built_in() -> &'static Catalogue {
    static CATALOGUE: LazyLock<Catalogue> =
        LazyLock::new(|| parse(BUILT_IN).expect("the tests read the built-in gear"));
    &CATALOGUE
}

/// Reads the text of a gear file.
pub fn parse(text: &str) -> Result<Catalogue, GearError> {
    // Text that was copied from a web page may have no-break spaces. They are invisible, so the
    // player cannot be asked to remove them.
    let text = &text.replace('\u{a0}', " ");
    let at = |offset: usize, cause: &str| {
        let before = &text[..text.floor_char_boundary(offset)];
        GearError::At {
            line: 1 + before.matches('\n').count(),
            column: 1 + before.chars().rev().take_while(|&c| c != '\n').count(),
            // A message may quote the file, so control characters must not reach the terminal.
            cause: cause.replace(char::is_control, "\u{fffd}"),
        }
    };
    let locate =
        |error: toml::de::Error| at(error.span().map_or(0, |span| span.start), error.message());

    // The version is checked first, because a later format may have keys that this one refuses.
    let Header { format } = toml::from_str(text).map_err(locate)?;
    let format = format.ok_or(GearError::NoFormat)?;
    if format.get_ref().0 != FORMAT {
        let cause = format!(
            "this penguin reads format {FORMAT}, not {}; use a newer one",
            format.get_ref().0
        );
        return Err(at(format.span().start, &cause));
    }

    let File {
        weapons, armour, ..
    } = toml::from_str(text).map_err(locate)?;
    if weapons.len() + armour.len() > MOST_ITEMS {
        return Err(GearError::TooMany);
    }
    let catalogue = Catalogue {
        weapons: weapons.into_iter().map(WeaponEntry::design).collect(),
        armour: armour.into_iter().map(ArmourEntry::design).collect(),
    };
    check_equips_everyone(&catalogue)?;
    Ok(catalogue)
}

/// Why a gear file was refused.
#[derive(Debug, thiserror::Error)]
pub enum GearError {
    #[error("line {line}, column {column}: {cause}")]
    At {
        line: usize,
        column: usize,
        cause: String,
    },
    #[error("it does not say which format it is in; start it with `format = {FORMAT}`")]
    NoFormat,
    #[error("it has more than {MOST_ITEMS} items; remove some")]
    TooMany,
    #[error("the {0} has no weapon; add \"{0}\" to the `classes` of one")]
    NoWeapon(HeroClass),
    #[error(
        "the {0} has no armour for the {1}; add \"{0}\" to the `classes` of a piece in that slot"
    )]
    NoArmour(HeroClass, Slot),
    #[error("some enemies have no weapon; add one of type {}", alternatives(.0))]
    NoEnemyWeapon(&'static [WeaponKind]),
}

fn alternatives(kinds: &[WeaponKind]) -> String {
    let names: Vec<String> = kinds.iter().map(WeaponKind::to_string).collect();
    names.join(" or ")
}

fn check_equips_everyone(catalogue: &Catalogue) -> Result<(), GearError> {
    for (class, _) in HeroClass::ALL {
        if catalogue.weapons_in(Pool::Class(class), 2).is_empty() {
            return Err(GearError::NoWeapon(class));
        }
        for slot in Slot::ALL {
            if catalogue.armour_for(class, slot).is_empty() {
                return Err(GearError::NoArmour(class, slot));
            }
        }
    }
    // The boss shares the skeleton warrior's weapons.
    for kinds in SKELETONS.map(|raise| raise(1).weapon_kinds()) {
        if catalogue.weapons_in(Pool::Kinds(kinds), 2).is_empty() {
            return Err(GearError::NoEnemyWeapon(kinds));
        }
    }
    Ok(())
}

#[derive(Deserialize)]
struct Header {
    format: Option<Spanned<Number<1>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: de::IgnoredAny,
    #[serde(default)]
    weapons: Vec<WeaponEntry>,
    #[serde(default, alias = "armor")]
    armour: Vec<ArmourEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a weapon")]
struct WeaponEntry {
    name: Name,
    r#type: AnyCase<WeaponKind>,
    hands: Number<1, 2>,
    #[serde(default)]
    ranged: bool,
    damage: Number,
    speed: Option<Number>,
    classes: Vec<Class>,
}

impl WeaponEntry {
    fn design(self) -> Arc<WeaponDesign> {
        Arc::new(WeaponDesign {
            name: self.name.0,
            kind: self.r#type.0,
            hands: self.hands.0 as usize,
            ranged: self.ranged,
            damage: self.damage.0,
            speed: self.speed.map_or(0, |speed| speed.0),
            classes: self.classes.iter().map(|class| class.0).collect(),
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a piece of armour")]
struct ArmourEntry {
    name: Name,
    slot: AnyCase<Slot>,
    material: Option<Name>,
    protection: Number,
    weight: Option<Number>,
    classes: Vec<Class>,
}

impl ArmourEntry {
    fn design(self) -> Arc<ArmourDesign> {
        Arc::new(ArmourDesign {
            name: self.name.0,
            slot: self.slot.0,
            material: self.material.map(|name| name.0).unwrap_or_default(),
            protection: self.protection.0,
            weight: self.weight.map_or(0, |weight| weight.0),
            classes: self.classes.iter().map(|class| class.0).collect(),
        })
    }
}

// Each value is checked while it is read, because `toml` knows its line and column only then.

#[derive(Deserialize)]
#[serde(try_from = "toml::Value")]
struct Number<const MIN: i32 = 0, const MAX: i32 = LARGEST_NUMBER>(i32);

impl<const MIN: i32, const MAX: i32> TryFrom<toml::Value> for Number<MIN, MAX> {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, String> {
        match value.as_integer().map(i32::try_from) {
            Some(Ok(number)) if (MIN..=MAX).contains(&number) => Ok(Self(number)),
            _ => Err(format!(
                "expected a whole number from {MIN} to {MAX}, without quotes"
            )),
        }
    }
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Name(String);

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let name = text.trim();
        if (1..=LONGEST_NAME).contains(&name.chars().count()) && !name.contains(char::is_control) {
            Ok(Self(name.to_owned()))
        } else {
            Err(format!("expected 1 to {LONGEST_NAME} printable characters"))
        }
    }
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Class(HeroClass);

impl TryFrom<String> for Class {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        HeroClass::for_name(name.trim()).map(Self).ok_or_else(|| {
            let known = HeroClass::ALL.map(|(_, name)| name).join(", ");
            format!("unknown class `{name}`, expected one of {known}")
        })
    }
}

/// A variant of the enum `E`, in upper or lower case.
#[derive(Deserialize)]
#[serde(try_from = "String", bound = "E: DeserializeOwned")]
struct AnyCase<E>(E);

impl<E: DeserializeOwned> TryFrom<String> for AnyCase<E> {
    type Error = de::value::Error;

    fn try_from(word: String) -> Result<Self, Self::Error> {
        E::deserialize(word.trim().to_lowercase().into_deserializer()).map(Self)
    }
}

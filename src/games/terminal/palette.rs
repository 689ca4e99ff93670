//! The colours of all the games' pictures, and the letter that stands for each in a sprite.

use ratatui::style::Color;

pub const INK: Color = Color::from_u32(0x10_12_1a);
pub const NIGHT: Color = Color::from_u32(0x18_20_38);
pub const ASPHALT: Color = Color::from_u32(0x2e_30_38);
pub const SLATE: Color = Color::from_u32(0x58_5e_6e);
pub const STEEL: Color = Color::from_u32(0x9a_a4_b4);
pub const WHITE: Color = Color::from_u32(0xec_f0_f2);

pub const RED: Color = Color::from_u32(0xdc_54_4c);
pub const WINE: Color = Color::from_u32(0x70_28_2c);
pub const ORANGE: Color = Color::from_u32(0xee_9a_3a);
pub const GOLD: Color = Color::from_u32(0xf4_d4_5c);
pub const SKIN: Color = Color::from_u32(0xf0_c8_94);
pub const WOOD: Color = Color::from_u32(0xa4_78_40);
pub const BARK: Color = Color::from_u32(0x74_54_28);
pub const LIME: Color = Color::from_u32(0x8c_e0_58);
pub const LEAF: Color = Color::from_u32(0x48_9c_4c);
pub const MOSS: Color = Color::from_u32(0x24_60_2c);
pub const ICE: Color = Color::from_u32(0x90_dc_ec);
pub const BLUE: Color = Color::from_u32(0x4c_84_e4);
pub const RIVER: Color = Color::from_u32(0x1c_40_78);
pub const VIOLET: Color = Color::from_u32(0xb4_6c_dc);

/// The colour of a letter in a sprite. A capital letter stands for the darker shade.
pub(super) fn colour_of(letter: char) -> Option<Color> {
    Some(match letter {
        'k' => INK,
        's' => STEEL,
        'S' => SLATE,
        'w' => WHITE,
        'r' => RED,
        'R' => WINE,
        'o' => ORANGE,
        'y' => GOLD,
        'f' => SKIN,
        't' => WOOD,
        'T' => BARK,
        'l' => LIME,
        'g' => LEAF,
        'G' => MOSS,
        'i' => ICE,
        'b' => BLUE,
        'B' => RIVER,
        'v' => VIOLET,
        _ => return None,
    })
}

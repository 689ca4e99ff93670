//! Words in large letters.

use ratatui::style::Color;

use super::palette::NIGHT;
use super::picture::Picture;
use super::sprite::Sprite;

/// The height of a letter, in pixels before scaling.
const HEIGHT: i32 = 5;

/// Writes `text` in the middle of `picture`, from row `top` down. Returns the row below it.
///
/// The letters are as large as fit in the picture's width and in `room` rows.
pub fn write(picture: &mut Picture, text: &str, colour: Color, top: i32, room: i32) -> i32 {
    let letters = text.chars().map(|letter| Sprite::new(shape(letter)));
    let width = letters
        .clone()
        .map(|letter| letter.width() + 1)
        .sum::<i32>()
        - 1;
    let scale = ((picture.width() - 2) / width).min(room / HEIGHT).max(1);

    let mut left = (picture.width() - width * scale) / 2;
    for letter in letters.map(|letter| letter.scaled(scale).tinted(colour)) {
        // The sky behind the letter is cleared, because a star there would look like a part of it.
        picture.fill(
            left,
            top - 1,
            letter.width() + scale,
            letter.height() + 2,
            NIGHT,
        );
        picture.stamp(letter, left, top);
        left += letter.width() + scale;
    }
    top + HEIGHT * scale
}

/// The five rows of a capital letter. Any other character is a space.
fn shape(letter: char) -> &'static str {
    match letter {
        'A' => ".#. #.# ### #.# #.#",
        'B' => "##. #.# ##. #.# ##.",
        'C' => ".## #.. #.. #.. .##",
        'D' => "##. #.# #.# #.# ##.",
        'E' => "### #.. ##. #.. ###",
        'F' => "### #.. ##. #.. #..",
        'G' => ".### #... #.## #..# .##.",
        'H' => "#.# #.# ### #.# #.#",
        'I' => "### .#. .#. .#. ###",
        'J' => "..# ..# ..# #.# .#.",
        'K' => "#.# #.# ##. #.# #.#",
        'L' => "#.. #.. #.. #.. ###",
        'M' => "#...# ##.## #.#.# #...# #...#",
        'N' => "#..# ##.# #.## #..# #..#",
        'O' => ".##. #..# #..# #..# .##.",
        'P' => "##. #.# ##. #.. #..",
        'Q' => ".##. #..# #..# #.#. .#.#",
        'R' => "##. #.# ##. #.# #.#",
        'S' => ".## #.. .#. ..# ##.",
        'T' => "### .#. .#. .#. .#.",
        'U' => "#.# #.# #.# #.# ###",
        'V' => "#.# #.# #.# #.# .#.",
        'W' => "#...# #...# #.#.# ##.## #...#",
        'X' => "#.# #.# .#. #.# #.#",
        'Y' => "#.# #.# .#. .#. .#.",
        'Z' => "### ..# .#. #.. ###",
        _ => "..",
    }
}

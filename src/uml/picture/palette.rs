//! The 256 colours of a PNG. With one byte for a pixel instead of four, there is a quarter as much
//! data to compress.

use super::colour::Colour::{self, *};
use super::colour::{PALETTE, Rgb};
use super::raster::mix;
use crate::uml::Theme;

/// The number of shades between a colour and its background, for the smooth edges of letters.
const SHADES: u8 = 10;
const GROUNDS: [Colour; 8] = [
    Paper, GreyTint, YellowTint, PurpleTint, GreenTint, OrangeTint, PinkTint, BlueTint,
];
/// Most of a picture is empty, so pixels are first compared in runs of this many.
const RUN: usize = 16;

pub struct Palette {
    colours: Vec<[u8; 3]>,
    /// For each [`cell`] of similar colours, the index of the nearest of `colours`, once it is
    /// known.
    nearest: Vec<Option<u8>>,
}

impl Palette {
    pub fn of(theme: Theme) -> Self {
        let mut colours: Vec<_> = PALETTE
            .map(|(colour, ..)| colour.rgb(theme).0)
            .into_iter()
            .collect();
        let texts = GROUNDS
            .into_iter()
            .flat_map(|ground| [(Ink, ground), (Faint, ground)]);
        let others = [Line, Blue, Green, Amber, Red].map(|colour| (colour, Paper));
        for (over, under) in texts.chain(others).chain([(Blue, GreyTint)]) {
            let (Rgb(over), Rgb(under)) = (over.rgb(theme), under.rgb(theme));
            let shade = |step: u8| {
                [0, 1, 2].map(|it| mix(under[it], over[it], u8::MAX / (SHADES + 1) * step))
            };
            colours.extend((1..=SHADES).map(shade));
        }
        // The unmixed colours come first in the list. So each takes its own cell before a shade
        // can, and is written exactly.
        let mut nearest = vec![None; 1 << 18];
        for (place, &[red, green, blue]) in (0..=u8::MAX).zip(&colours) {
            nearest[cell([red, green, blue, 0])].get_or_insert(place);
        }
        Self { colours, nearest }
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.colours.concat()
    }

    /// For each pixel, the index of the nearest colour in the palette.
    pub fn indices(&mut self, pixels: &[[u8; 4]]) -> Vec<u8> {
        let mut indices = Vec::with_capacity(pixels.len());
        let (mut last, mut index) = ([[0; 4]; RUN], 0);
        for run in pixels.chunks(RUN) {
            if run == last {
                indices.extend_from_slice(&[index; RUN]);
                continue;
            }
            for &pixel in run {
                if pixel != last[0] {
                    (last, index) = ([pixel; RUN], self.index_of(pixel));
                }
                indices.push(index);
            }
        }
        indices
    }

    fn index_of(&mut self, pixel: [u8; 4]) -> u8 {
        *self.nearest[cell(pixel)].get_or_insert_with(|| {
            let distance = |colour: &[u8; 3]| -> u32 {
                colour
                    .iter()
                    .zip(pixel)
                    .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
                    .sum()
            };
            let places = self.colours.iter().zip(0..=u8::MAX);
            places
                .min_by_key(|(colour, _)| distance(colour))
                .map_or(0, |(_, place)| place)
        })
    }
}

/// The number of a group of similar colours: those that have the same six highest bits of red, of
/// green and of blue.
fn cell([red, green, blue, _]: [u8; 4]) -> usize {
    let [red, green, blue] = [red, green, blue].map(|it| usize::from(it >> 2));
    red << 12 | green << 6 | blue
}

//! Random numbers.

/// Java's generator, so that a seed gives the numbers that it gave there. Clones share one state.
#[derive(Clone)]
pub struct Random(std::rc::Rc<std::cell::Cell<i64>>);

impl Default for Random {
    fn default() -> Self {
        use std::hash::{BuildHasher, RandomState};
        Self::with_seed(RandomState::new().hash_one(0) as i64)
    }
}

impl Random {
    const MULTIPLIER: i64 = 0x5_deec_e66d;

    pub fn new() -> Self {
        Self::default()
    }

    pub fn with_seed(seed: i64) -> Self {
        Self(std::rc::Rc::new((seed ^ Self::MULTIPLIER).into()))
    }

    pub fn set_seed(&self, seed: i64) {
        self.0.set(seed ^ Self::MULTIPLIER);
    }

    fn next_bits(&self, bits: u32) -> i64 {
        let state = self.0.get().wrapping_mul(Self::MULTIPLIER).wrapping_add(11) & ((1 << 48) - 1);
        self.0.set(state);
        state >> (48 - bits)
    }

    pub fn next_int(&self) -> i32 {
        self.next_bits(32) as i32
    }

    pub fn next_below(&self, bound: i32) -> i32 {
        assert!(
            bound > 0,
            "IllegalArgumentException: bound must be positive"
        );
        let (bound, bits) = (i64::from(bound), self.next_bits(31));
        if bound.count_ones() == 1 {
            ((bound * bits) >> 31) as i32
        } else if bits - bits % bound + bound > 1 << 31 {
            // The last, partial run of remainders would favour the small ones.
            self.next_below(bound as i32)
        } else {
            (bits % bound) as i32
        }
    }

    pub fn next_between(&self, least: i32, bound: i32) -> i32 {
        assert!(
            least < bound,
            "IllegalArgumentException: bound must be greater than origin"
        );
        let count = bound - least;
        if count.count_ones() == 1 {
            return least + (self.next_int() & (count - 1));
        }
        let bits = (self.next_int() as u32 >> 1) as i32;
        match (bits - bits % count).checked_add(count - 1) {
            Some(_) => least + bits % count,
            None => self.next_between(least, bound),
        }
    }

    pub fn next_long(&self) -> i64 {
        (i64::from(self.next_int()) << 32).wrapping_add(self.next_int().into())
    }

    pub fn next_float(&self) -> f32 {
        self.next_bits(24) as f32 / (1 << 24) as f32
    }

    pub fn next_double(&self) -> f64 {
        ((self.next_bits(26) << 27) + self.next_bits(27)) as f64 / (1_i64 << 53) as f64
    }

    /// `ints`
    pub fn many_between(
        &self,
        count: usize,
        least: i32,
        bound: i32,
    ) -> impl Iterator<Item = i32> + use<> {
        assert!(
            least < bound,
            "IllegalArgumentException: bound must be greater than origin"
        );
        let random = self.clone();
        std::iter::repeat_with(move || random.next_between(least, bound)).take(count)
    }

    pub fn next_boolean(&self) -> bool {
        self.next_bits(1) == 1
    }

    pub fn shuffle<T>(&self, items: &mut [T]) {
        for count in (2..=items.len()).rev() {
            items.swap(count - 1, self.next_below(count as i32) as usize);
        }
    }
}

//! The hashes of Java's own types.

/// Java's `hashCode`, which decides the order of a `HashMap`.
pub trait HashCode {
    fn hash_code(&self) -> i32;
}

impl HashCode for i32 {
    fn hash_code(&self) -> i32 {
        *self
    }
}

impl HashCode for i64 {
    fn hash_code(&self) -> i32 {
        (self ^ (self >> 32)) as i32
    }
}

impl HashCode for f64 {
    fn hash_code(&self) -> i32 {
        (self.to_bits() as i64).hash_code()
    }
}

impl HashCode for f32 {
    fn hash_code(&self) -> i32 {
        self.to_bits() as i32
    }
}

impl<T: HashCode> HashCode for Vec<T> {
    fn hash_code(&self) -> i32 {
        hash_all(self.iter().map(T::hash_code))
    }
}

impl HashCode for char {
    fn hash_code(&self) -> i32 {
        *self as i32
    }
}

impl HashCode for bool {
    fn hash_code(&self) -> i32 {
        if *self { 1231 } else { 1237 }
    }
}

impl HashCode for str {
    fn hash_code(&self) -> i32 {
        self.encode_utf16().fold(0, |hash, unit| {
            hash.wrapping_mul(31).wrapping_add(unit.into())
        })
    }
}

impl HashCode for String {
    fn hash_code(&self) -> i32 {
        self.as_str().hash_code()
    }
}

impl<T: HashCode> HashCode for Option<T> {
    fn hash_code(&self) -> i32 {
        self.as_ref().map_or(0, T::hash_code)
    }
}

impl<T: HashCode + ?Sized> HashCode for Box<T> {
    fn hash_code(&self) -> i32 {
        T::hash_code(self)
    }
}

impl<T: HashCode + ?Sized> HashCode for std::rc::Rc<T> {
    fn hash_code(&self) -> i32 {
        T::hash_code(self)
    }
}

impl<T: HashCode + ?Sized> HashCode for std::cell::RefCell<T> {
    fn hash_code(&self) -> i32 {
        self.borrow().hash_code()
    }
}

impl HashCode for i16 {
    fn hash_code(&self) -> i32 {
        i32::from(*self)
    }
}

impl HashCode for i8 {
    fn hash_code(&self) -> i32 {
        i32::from(*self)
    }
}

impl<K: HashCode, V: HashCode> HashCode for (K, V) {
    fn hash_code(&self) -> i32 {
        self.0.hash_code() ^ self.1.hash_code()
    }
}

impl HashCode for jiff::civil::Date {
    fn hash_code(&self) -> i32 {
        let year = i32::from(self.year());
        (year & !0x7FF) ^ ((year << 11) + (i32::from(self.month()) << 6) + i32::from(self.day()))
    }
}

impl HashCode for jiff::civil::Time {
    fn hash_code(&self) -> i32 {
        (self.duration_since(Self::midnight()).as_nanos() as i64).hash_code()
    }
}

impl HashCode for jiff::civil::DateTime {
    fn hash_code(&self) -> i32 {
        self.date().hash_code() ^ self.time().hash_code()
    }
}

impl HashCode for jiff::SignedDuration {
    fn hash_code(&self) -> i32 {
        let seconds = self.as_nanos().div_euclid(1_000_000_000) as i64;
        let nanoseconds = self.as_nanos().rem_euclid(1_000_000_000) as i32;
        seconds
            .hash_code()
            .wrapping_add(nanoseconds.wrapping_mul(51))
    }
}

impl HashCode for jiff::Timestamp {
    fn hash_code(&self) -> i32 {
        self.as_duration().hash_code()
    }
}

/// What `hashCode` gives in Java.
pub fn hash(value: &(impl HashCode + ?Sized)) -> i32 {
    value.hash_code()
}

/// What `Objects.hash` gives for values with these `hashes`.
pub fn hash_all(hashes: impl IntoIterator<Item = i32>) -> i32 {
    hashes
        .into_iter()
        .fold(1, |all, hash| all.wrapping_mul(31).wrapping_add(hash))
}

/// What `hashCode` gives for a set or a map whose contents have these `hashes`.
pub fn hash_sum(hashes: impl Iterator<Item = i32>) -> i32 {
    hashes.fold(0, i32::wrapping_add)
}

/// The hash of an object that has no `hashCode`. Java makes one up too.
pub fn identity_hash<T: ?Sized>(object: &T) -> i32 {
    (std::ptr::from_ref(object).addr() >> 3) as i32 & i32::MAX
}

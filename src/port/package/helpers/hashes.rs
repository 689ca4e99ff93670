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

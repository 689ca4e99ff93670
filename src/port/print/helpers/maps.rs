//! Maps that give their contents in the order that Java's do.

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

pub type HashMap<K, V> = Map<K, V, 16>;

/// With one bucket that never splits, the order is that of insertion.
pub type LinkedHashMap<K, V> = Map<K, V, 1>;

/// A map that starts with this many buckets, and grows as Java's does.
#[derive(Clone)]
pub struct Map<K, V, const BUCKETS: usize> {
    pub(super) buckets: Vec<Vec<(K, V)>>,
    len: usize,
}

impl<K, V, const BUCKETS: usize> Default for Map<K, V, BUCKETS> {
    fn default() -> Self {
        Self {
            buckets: (0..BUCKETS).map(|_| Vec::new()).collect(),
            len: 0,
        }
    }
}

impl<K: HashCode + PartialEq, V: PartialEq, const BUCKETS: usize> PartialEq for Map<K, V, BUCKETS> {
    fn eq(&self, other: &Self) -> bool {
        self.len == other.len
            && self
                .iter()
                .all(|(key, value)| other.get(key) == Some(value))
    }
}

impl<K: HashCode + PartialEq, V, const BUCKETS: usize> Map<K, V, BUCKETS> {
    pub fn new() -> Self {
        Self::default()
    }

    fn bucket_of<Q: HashCode + ?Sized>(&self, key: &Q) -> usize {
        let hash = key.hash_code() as u32;
        (hash ^ (hash >> 16)) as usize % self.buckets.len()
    }

    /// The bucket of `key`, and its place there.
    fn find<Q: HashCode + PartialEq + ?Sized>(&self, key: &Q) -> Option<(usize, usize)>
    where
        K: std::borrow::Borrow<Q>,
    {
        let bucket = self.bucket_of(key);
        Some((
            bucket,
            self.buckets[bucket]
                .iter()
                .position(|(own, _)| key == own.borrow())?,
        ))
    }

    pub(super) fn grow(&mut self) {
        let doubled = (0..self.buckets.len() * 2).map(|_| Vec::new()).collect();
        for entry in std::mem::replace(&mut self.buckets, doubled)
            .into_iter()
            .flatten()
        {
            let bucket = self.bucket_of(&entry.0);
            self.buckets[bucket].push(entry);
        }
    }

    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        if let Some(old) = self.get_mut(&key) {
            return Some(std::mem::replace(old, value));
        }
        let bucket = self.bucket_of(&key);
        self.buckets[bucket].push((key, value));
        self.len += 1;
        if BUCKETS > 1 && self.buckets[bucket].len() > 8 {
            todo!("Java rearranges a bucket with so many keys, and that changes the order");
        }
        if BUCKETS > 1 && self.len > self.buckets.len() / 4 * 3 {
            self.grow();
        }
        None
    }

    pub fn get<Q: HashCode + PartialEq + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: std::borrow::Borrow<Q>,
    {
        self.find(key)
            .map(|(bucket, at)| &self.buckets[bucket][at].1)
    }

    pub fn get_mut<Q: HashCode + PartialEq + ?Sized>(&mut self, key: &Q) -> Option<&mut V>
    where
        K: std::borrow::Borrow<Q>,
    {
        self.find(key)
            .map(|(bucket, at)| &mut self.buckets[bucket][at].1)
    }

    pub fn contains_key<Q: HashCode + PartialEq + ?Sized>(&self, key: &Q) -> bool
    where
        K: std::borrow::Borrow<Q>,
    {
        self.find(key).is_some()
    }

    pub fn remove<Q: HashCode + PartialEq + ?Sized>(&mut self, key: &Q) -> Option<V>
    where
        K: std::borrow::Borrow<Q>,
    {
        let (bucket, at) = self.find(key)?;
        self.len -= 1;
        Some(self.buckets[bucket].remove(at).1)
    }

    pub fn insert_if_absent(&mut self, key: K, value: V) {
        if !self.contains_key(&key) {
            self.insert(key, value);
        }
    }

    pub fn clear(&mut self) {
        self.buckets.iter_mut().for_each(Vec::clear);
        self.len = 0;
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn iter(&self) -> impl Iterator<Item = (&K, &V)> {
        self.buckets
            .iter()
            .flatten()
            .map(|(key, value)| (key, value))
    }

    pub fn keys(&self) -> impl Iterator<Item = &K> {
        self.iter().map(|(key, _)| key)
    }

    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.iter().map(|(_, value)| value)
    }
}

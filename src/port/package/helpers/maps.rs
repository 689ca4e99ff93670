//! Maps that give their contents in the order that Java's do.

use super::hashes::HashCode;

pub type HashMap<K, V> = Map<K, V, 16>;

/// With one bucket that never splits, the order is that of insertion.
pub type LinkedHashMap<K, V> = Map<K, V, 1>;

/// A map that starts with this many buckets, and grows as Java's does.
#[derive(Debug, Clone)]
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

    fn is_crowded(&self) -> bool {
        BUCKETS > 1 && self.len > self.buckets.len() * 3 / 4
    }

    fn place(&mut self, bucket: usize, at: usize, pair: (K, V)) {
        self.buckets[bucket].insert(at, pair);
        self.len += 1;
        if BUCKETS > 1 && self.buckets[bucket].len() > 7 {
            todo!("Java rearranges a bucket with so many keys, and that changes the order");
        }
    }

    /// For `merge` and `computeIfAbsent`. Unlike `put`, they make the map grow before they add.
    pub fn entry(&mut self, key: K) -> Entry<'_, K, V, BUCKETS> {
        if self.is_crowded() {
            self.grow();
        }
        Entry { map: self, key }
    }

    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        if let Some(old) = self.get_mut(&key) {
            return Some(std::mem::replace(old, value));
        }
        let bucket = self.bucket_of(&key);
        self.place(bucket, self.buckets[bucket].len(), (key, value));
        if self.is_crowded() {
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

    pub fn retain(&mut self, mut is_kept: impl FnMut(&K, &mut V) -> bool) {
        for bucket in &mut self.buckets {
            bucket.retain_mut(|(key, value)| is_kept(key, value));
        }
        self.len = self.iter().count();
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

impl<K: HashCode + PartialEq, V, const BUCKETS: usize> Extend<(K, V)> for Map<K, V, BUCKETS> {
    /// Java's `putAll` makes room for all the pairs first. A map that was never used becomes a copy.
    fn extend<I: IntoIterator<Item = (K, V)>>(&mut self, pairs: I) {
        let pairs: Vec<(K, V)> = pairs.into_iter().collect();
        if pairs.len() > 1 && self.buckets.iter().all(|bucket| bucket.capacity() == 0) {
            *self = Self::from_iter(pairs);
            return;
        }
        while BUCKETS > 1 && pairs.len() > self.buckets.len() * 3 / 4 {
            self.grow();
        }
        for (key, value) in pairs {
            self.insert(key, value);
        }
    }
}

impl<K: HashCode + PartialEq, V, const BUCKETS: usize> FromIterator<(K, V)> for Map<K, V, BUCKETS> {
    /// Java's copy of a map has only as many buckets as it needs.
    fn from_iter<I: IntoIterator<Item = (K, V)>>(pairs: I) -> Self {
        let pairs: Vec<(K, V)> = pairs.into_iter().collect();
        let mut map = Self::new();
        if BUCKETS > 1 && !pairs.is_empty() {
            map.buckets
                .resize_with((pairs.len() * 4 / 3 + 1).next_power_of_two(), Vec::new);
        }
        for (key, value) in pairs {
            map.insert(key, value);
        }
        map
    }
}

/// A key, and the map in which it may have a value.
pub struct Entry<'a, K, V, const BUCKETS: usize> {
    map: &'a mut Map<K, V, BUCKETS>,
    key: K,
}

impl<'a, K: HashCode + PartialEq, V, const BUCKETS: usize> Entry<'a, K, V, BUCKETS> {
    pub fn and_modify(self, change: impl FnOnce(&mut V)) -> Self {
        if let Some(value) = self.map.get_mut(&self.key) {
            change(value);
        }
        self
    }

    pub fn or_insert(self, value: V) -> &'a mut V {
        self.or_insert_with_key(|_| value)
    }

    pub fn or_insert_with(self, make: impl FnOnce() -> V) -> &'a mut V {
        self.or_insert_with_key(|_| make())
    }

    /// Unlike `put`, Java adds such a key at the front of its bucket.
    pub fn or_insert_with_key(self, make: impl FnOnce(&K) -> V) -> &'a mut V {
        let Self { map, key } = self;
        let (bucket, at) = map.find(&key).unwrap_or_else(|| {
            let (bucket, value) = (map.bucket_of(&key), make(&key));
            let at = if BUCKETS > 1 { 0 } else { map.len };
            map.place(bucket, at, (key, value));
            (bucket, at)
        });
        &mut map.buckets[bucket][at].1
    }
}

//! Maps that give their contents in the order that Java's do.

use super::hashes::HashCode;

pub type HashMap<K, V> = Map<K, V, Hashed>;

pub type LinkedHashMap<K, V> = Map<K, V, Inserted>;

/// A map for a variable that holds maps of several classes, or one with a comparator.
pub type AnyMap<K, V> = Map<K, V, Chosen<K>>;

pub type Comparison<T> = dyn Fn(&T, &T) -> std::cmp::Ordering;

/// How a map arranges its keys. Unless it hashes them, they are all in one bucket.
pub trait Order<K>: Default {
    fn hashes(&self) -> bool;

    fn comparison(&self) -> Option<&Comparison<K>> {
        None
    }
}

#[derive(Default, Clone)]
pub struct Hashed;

impl<K> Order<K> for Hashed {
    fn hashes(&self) -> bool {
        true
    }
}

#[derive(Default, Clone)]
pub struct Inserted;

impl<K> Order<K> for Inserted {
    fn hashes(&self) -> bool {
        false
    }
}

#[derive(Clone)]
pub struct Chosen<K> {
    hashes: bool,
    comparison: Option<std::rc::Rc<Comparison<K>>>,
}

impl<K> Default for Chosen<K> {
    fn default() -> Self {
        Self {
            hashes: true,
            comparison: None,
        }
    }
}

impl<K> Order<K> for Chosen<K> {
    fn hashes(&self) -> bool {
        self.hashes
    }

    fn comparison(&self) -> Option<&Comparison<K>> {
        self.comparison.as_deref()
    }
}

impl<K: HashCode + PartialEq, V> AnyMap<K, V> {
    pub fn in_order_of_insertion() -> Self {
        Self::with_order(Chosen {
            hashes: false,
            comparison: None,
        })
    }

    pub fn sorted_by(order: impl Fn(&K, &K) -> std::cmp::Ordering + 'static) -> Self {
        Self::with_order(Chosen {
            hashes: false,
            comparison: Some(std::rc::Rc::new(order)),
        })
    }
}

/// What can be looked for among keys of the type `K`.
pub trait Sought<K>: HashCode {
    fn is(&self, key: &K) -> bool;

    fn compare(&self, key: &K, order: &Comparison<K>) -> std::cmp::Ordering;
}

impl<K: HashCode + PartialEq> Sought<K> for K {
    fn is(&self, key: &K) -> bool {
        self == key
    }

    fn compare(&self, key: &K, order: &Comparison<K>) -> std::cmp::Ordering {
        order(self, key)
    }
}

impl Sought<String> for str {
    fn is(&self, key: &String) -> bool {
        self == key
    }

    fn compare(&self, key: &String, order: &Comparison<String>) -> std::cmp::Ordering {
        order(&self.to_owned(), key)
    }
}

/// As in Java, each pair has the hash that its key had when it was added.
#[derive(Clone)]
pub struct Map<K, V, O> {
    pub(super) buckets: Vec<Vec<(i32, K, V)>>,
    len: usize,
    order: O,
}

impl<K: HashCode + PartialEq, V, O: Order<K>> Default for Map<K, V, O> {
    fn default() -> Self {
        Self::with_order(O::default())
    }
}

impl<K: std::fmt::Debug, V: std::fmt::Debug, O> std::fmt::Debug for Map<K, V, O> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_map().entries(self.iter()).finish()
    }
}

impl<K: HashCode + PartialEq, V: PartialEq, O: Order<K>> PartialEq for Map<K, V, O> {
    fn eq(&self, other: &Self) -> bool {
        self.len == other.len
            && self
                .iter()
                .all(|(key, value)| other.get(key) == Some(value))
    }
}

impl<K, V, O> Map<K, V, O> {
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
            .map(|(_, key, value)| (key, value))
    }

    pub fn keys(&self) -> impl Iterator<Item = &K> {
        self.iter().map(|(key, _)| key)
    }

    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.iter().map(|(_, value)| value)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (&K, &mut V)> {
        self.buckets
            .iter_mut()
            .flatten()
            .map(|(_, key, value)| (&*key, value))
    }

    pub fn map_values<W>(self, mut change: impl FnMut(V) -> W) -> Map<K, W, O> {
        let changed = |bucket: Vec<(i32, K, V)>| {
            bucket
                .into_iter()
                .map(|(hash, key, value)| (hash, key, change(value)))
                .collect()
        };
        Map {
            buckets: self.buckets.into_iter().map(changed).collect(),
            len: self.len,
            order: self.order,
        }
    }

    pub fn retain(&mut self, mut is_kept: impl FnMut(&K, &mut V) -> bool) {
        for bucket in &mut self.buckets {
            bucket.retain_mut(|(_, key, value)| is_kept(key, value));
        }
        self.len = self.iter().count();
    }

    pub fn clear(&mut self) {
        self.buckets.iter_mut().for_each(Vec::clear);
        self.len = 0;
    }
}

impl<K: HashCode + PartialEq, V, O: Order<K>> Map<K, V, O> {
    pub fn new() -> Self {
        Self::default()
    }

    fn with_order(order: O) -> Self {
        let count = if order.hashes() { 16 } else { 1 };
        Self {
            buckets: (0..count).map(|_| Vec::new()).collect(),
            len: 0,
            order,
        }
    }

    pub fn with_capacity(capacity: usize) -> Self {
        let mut map = Self::new();
        map.rearrange(capacity.next_power_of_two());
        map
    }

    fn bucket_of(&self, hash: i32) -> usize {
        (hash as u32 ^ (hash as u32 >> 16)) as usize % self.buckets.len()
    }

    /// The hash and the bucket of `key`, and its place there. The `Err` has the place where it belongs.
    fn search(&self, key: &(impl Sought<K> + ?Sized)) -> (i32, usize, Result<usize, usize>) {
        if let Some(order) = self.order.comparison() {
            return (
                0,
                0,
                self.buckets[0].binary_search_by(|(_, own, _)| key.compare(own, order).reverse()),
            );
        }
        let hash = key.hash_code();
        let bucket = &self.buckets[self.bucket_of(hash)];
        let at = bucket
            .iter()
            .position(|(own_hash, own, _)| *own_hash == hash && key.is(own));
        (hash, self.bucket_of(hash), at.ok_or(bucket.len()))
    }

    /// Spreads the pairs over this many buckets, if they are hashed.
    fn rearrange(&mut self, count: usize) {
        if self.order.hashes() {
            let empty = (0..count).map(|_| Vec::new()).collect();
            for pair in std::mem::replace(&mut self.buckets, empty)
                .into_iter()
                .flatten()
            {
                let bucket = self.bucket_of(pair.0);
                self.buckets[bucket].push(pair);
            }
        }
    }

    fn make_room_for(&mut self, count: usize) {
        while self.order.hashes() && count > self.buckets.len() * 3 / 4 {
            self.rearrange(self.buckets.len() * 2);
        }
    }

    fn place(&mut self, bucket: usize, at: usize, pair: (i32, K, V)) {
        self.buckets[bucket].insert(at, pair);
        self.len += 1;
        if self.order.hashes() && self.buckets[bucket].len() > 7 {
            todo!("Java rearranges a bucket with so many keys, and that changes the order");
        }
    }

    /// For `merge` and `computeIfAbsent`. Unlike `put`, they make the map grow before they add.
    pub fn entry(&mut self, key: K) -> Entry<'_, K, V, O> {
        self.make_room_for(self.len);
        Entry { map: self, key }
    }

    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        match self.search(&key) {
            (_, bucket, Ok(at)) => Some(std::mem::replace(&mut self.buckets[bucket][at].2, value)),
            (hash, bucket, Err(at)) => {
                self.place(bucket, at, (hash, key, value));
                self.make_room_for(self.len);
                None
            }
        }
    }

    pub fn get(&self, key: &(impl Sought<K> + ?Sized)) -> Option<&V> {
        let (_, bucket, at) = self.search(key);
        Some(&self.buckets[bucket][at.ok()?].2)
    }

    pub fn get_mut(&mut self, key: &(impl Sought<K> + ?Sized)) -> Option<&mut V> {
        let (_, bucket, at) = self.search(key);
        Some(&mut self.buckets[bucket][at.ok()?].2)
    }

    pub fn contains_key(&self, key: &(impl Sought<K> + ?Sized)) -> bool {
        self.get(key).is_some()
    }

    pub fn remove(&mut self, key: &(impl Sought<K> + ?Sized)) -> Option<V> {
        let (_, bucket, at) = self.search(key);
        let (_, _, value) = self.buckets[bucket].remove(at.ok()?);
        self.len -= 1;
        Some(value)
    }

    pub fn insert_if_absent(&mut self, key: K, value: V) {
        if !self.contains_key(&key) {
            self.insert(key, value);
        }
    }
}

impl<K: HashCode + PartialEq, V, O: Order<K>> Extend<(K, V)> for Map<K, V, O> {
    /// Java's `putAll` makes room for all the pairs first. A map that was never used gets only as many buckets as they need.
    fn extend<I: IntoIterator<Item = (K, V)>>(&mut self, pairs: I) {
        let pairs: Vec<(K, V)> = pairs.into_iter().collect();
        if pairs.len() > 1 && self.buckets.iter().all(|bucket| bucket.capacity() == 0) {
            self.rearrange((pairs.len() * 4 / 3 + 1).next_power_of_two());
        }
        self.make_room_for(pairs.len());
        for (key, value) in pairs {
            self.insert(key, value);
        }
    }
}

impl<K: HashCode + PartialEq, V, O: Order<K>> FromIterator<(K, V)> for Map<K, V, O> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(pairs: I) -> Self {
        let pairs: Vec<(K, V)> = pairs.into_iter().collect();
        let mut map = match pairs.len() {
            0 => Self::new(),
            count => Self::with_capacity(count * 4 / 3 + 1),
        };
        map.extend(pairs);
        map
    }
}

/// A key, and the map in which it may have a value.
pub struct Entry<'a, K, V, O> {
    map: &'a mut Map<K, V, O>,
    key: K,
}

impl<'a, K: HashCode + PartialEq, V, O: Order<K>> Entry<'a, K, V, O> {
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
        let (hash, bucket, at) = map.search(&key);
        let at = at.unwrap_or_else(|last| {
            let (at, value) = (if map.order.hashes() { 0 } else { last }, make(&key));
            map.place(bucket, at, (hash, key, value));
            at
        });
        &mut map.buckets[bucket][at].2
    }
}

//! Lists of numbers by key, which only grow.

pub struct Lists {
    /// Each list's latest item, as its position counted from 1.
    heads: Vec<u32>,
    /// Each item with the one before it.
    items: Vec<(u32, u32)>,
}

impl Lists {
    pub fn new(keys: usize, items: usize) -> Self {
        Lists { heads: vec![0; keys], items: Vec::with_capacity(items) }
    }

    pub fn add(&mut self, key: u32, item: u32) {
        self.items.push((item, self.heads[key as usize]));
        self.heads[key as usize] = self.items.len() as u32;
    }

    /// The latest first.
    pub fn of(&self, key: u32) -> impl Iterator<Item = u32> + '_ {
        let mut position = self.heads[key as usize];
        std::iter::from_fn(move || {
            let item;
            (item, position) = self.items[position.checked_sub(1)? as usize];
            Some(item)
        })
    }
}

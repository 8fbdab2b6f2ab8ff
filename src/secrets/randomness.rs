//! Tells generated text from text that a person typed.
//!
//! Entropy cannot: a long identifier scores as high as a short key. So this measures how much of a text reads as
//! words, and how much is filler such as `xxxx` or `1234`.

use rustc_hash::FxHashSet;

use super::value::VALUES;

const SEPARATORS: &[u8] = b"-_./: ";

/// Whether a value was generated, given that it stands where a secret would.
pub fn is_random(value: &str) -> bool {
    let bytes = value.as_bytes();
    let has = |test: fn(&u8) -> bool| bytes.iter().any(test);
    let classes = [u8::is_ascii_lowercase, u8::is_ascii_uppercase, u8::is_ascii_digit, is_symbol].map(has);
    let shortest = if classes.iter().filter(|&&present| present).count() >= 3 { 12 } else { 16 };
    let longest_run = bytes.split(|byte| SEPARATORS.contains(byte)).map(<[u8]>::len).max().unwrap_or(0);
    if bytes.len() < shortest || longest_run < 8 || !bytes.iter().all(u8::is_ascii_graphic) {
        return false;
    }
    if !has(u8::is_ascii_alphabetic) || is_filler(value) || is_compound(value) {
        return false;
    }
    if is_hex(value) || value.split(['_', '-', '.', ':']).any(|part| part.len() >= 24 && is_generated_part(part)) {
        return true;
    }
    // Chance can spell a word or two, but a person does not leave scraps between them.
    if scraps(value) >= 4 && has(u8::is_ascii_digit) {
        return word_share(value) < 0.7 && !is_suffixed_name(value) && !is_disguised_words(value);
    }
    word_share(value) < 0.5 && !is_identifier(value) && !is_suffixed_name(value) && !is_disguised_words(value)
}

/// Words in any language, such as `API-Zugangsdaten`. Chance seldom keeps to one case for so long where it has two.
fn is_compound(value: &str) -> bool {
    let is_long_word = |word: &str| word.len() >= 11 && word[1..].bytes().all(|byte| byte.is_ascii_lowercase());
    value.contains('-')
        && value.starts_with(|first: char| first.is_ascii_uppercase())
        && value.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'-')
        && super::names::words(value).any(is_long_word)
}

/// A name to which a tool added a short hash, such as `shop-secrets-7f9c6d5b8h`.
fn is_suffixed_name(value: &str) -> bool {
    let is_word = |part: &&str| part.bytes().all(|byte| byte.is_ascii_lowercase()) && is_pronounceable(part);
    let (words, others): (Vec<&str>, Vec<&str>) = value.split(['_', '-', '.', '/']).partition(is_word);
    words.len() >= 2 && others.iter().all(|part| part.len() <= 10)
}

/// How many words have only one or two letters.
fn scraps(value: &str) -> usize {
    super::names::words(value).filter(|word| word.len() <= 2).count()
}

/// A name whose abbreviations and numbers outweigh its words, such as `openssl_x509_read` or `RSA4096PublicKey`.
fn is_identifier(value: &str) -> bool {
    let is_simple = |part: &str| {
        let letters = part.trim_matches(|character: char| character.is_ascii_digit());
        letters.bytes().all(|byte| byte.is_ascii_alphabetic()) && super::names::words(letters).count() <= 2
    };
    let parts = || value.split(['_', '-', '.', '/']);
    let is_long_word = |word: &&str| word.len() >= 4 && is_pronounceable(word);
    let long_words: Vec<usize> = super::names::words(value).filter(is_long_word).map(str::len).collect();
    let is_wordy = long_words.len() >= 2 || long_words.iter().any(|&length| length >= 6);
    (parts().count() >= 3 && parts().all(is_simple) && word_share(value) >= 0.2)
        || (is_wordy && scraps(value) <= 1 && word_share(value) >= 0.35)
}

fn is_generated_part(part: &str) -> bool {
    !is_filler(part) && (is_hex(part) || word_share(part) < 0.3)
}

pub fn is_symbol(byte: &u8) -> bool {
    byte.is_ascii_punctuation() && !SEPARATORS.contains(byte)
}

pub fn is_hex(value: &str) -> bool {
    value.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
}

/// The share of the letters and digits that lie in words one could pronounce.
pub fn word_share(value: &str) -> f32 {
    let in_words: usize = super::names::words(value).filter(|word| is_pronounceable(word)).map(str::len).sum();
    in_words as f32 / value.bytes().filter(u8::is_ascii_alphanumeric).count().max(1) as f32
}

fn is_pronounceable(word: &str) -> bool {
    let follows = |pair: &[u8]| {
        VALUES.follows[usize::from(pair[0].to_ascii_lowercase() - b'a')]
            .as_bytes()
            .contains(&pair[1].to_ascii_lowercase())
    };
    // Words written together meet in an odd pair.
    word.len() >= 3 && word.as_bytes().windows(2).filter(|pair| !follows(pair)).count() <= word.len() / 7
}

/// Words with digits and symbols in place of letters, such as `S3cr3tP@ssw0rd`.
fn is_disguised_words(value: &str) -> bool {
    let core = value.trim_end_matches(|character: char| !character.is_ascii_alphabetic());
    let letter = |character: char| "013457@$".find(character).map_or(character, |at| char::from(b"oieastas"[at]));
    let plain: String = core.chars().map(letter).collect();
    let says_secret = |word: &str| word.len() >= 6 && super::names::is_secret_name(word, false);
    word_share(&plain) >= 0.8 || (plain.len() <= 24 && super::names::words(&plain).any(says_secret))
}

/// Whether the text is mostly repeats and counting, with too little else to be a secret.
pub fn is_filler(value: &str) -> bool {
    let bytes: Vec<u8> =
        value.bytes().filter(u8::is_ascii_alphanumeric).map(|byte| byte.to_ascii_lowercase()).collect();
    let mut is_filled = vec![false; bytes.len()];
    // A stride of two finds two counts woven together, as in `a1b2c3`.
    for (stride, length) in [(1, 4), (2, 6)] {
        for (start, run) in bytes.windows(length).enumerate() {
            let steps_by = |step: u8| run.iter().zip(&run[stride..]).all(|(a, b)| b.wrapping_sub(*a) == step);
            if [0, 1, u8::MAX].into_iter().any(steps_by) {
                is_filled[start..start + length].fill(true);
            }
        }
    }
    let filled = is_filled.iter().filter(|&&filled| filled).count();
    let distinct = bytes.windows(4).collect::<FxHashSet<_>>().len();
    (filled * 5 >= bytes.len() * 2 && bytes.len() - filled < 20) || (distinct < 20 && distinct * 2 + 3 < bytes.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn generated_values_are_random() {
        let mut random = fastrand::Rng::with_seed(4);
        let small = "abcdefghijklmnopqrstuvwxyz";
        let base62 = format!("{small}{}0123456789", small.to_uppercase());
        let alphabets = [&base62, &format!("{base62}-_"), &format!("{base62}!@#%^&*"), &format!("{small}0123456789")];
        for alphabet in alphabets.map(String::as_str).into_iter().chain(["0123456789abcdef", small]) {
            for (length, allowed) in [(16, 40), (24, 10), (32, 3)] {
                let mut value = || -> String {
                    (0..length).map(|_| char::from(alphabet.as_bytes()[random.usize(..alphabet.len())])).collect()
                };
                let missed: Vec<_> = (0..1000).map(|_| value()).filter(|value| !is_random(value)).collect();
                assert!(missed.len() <= allowed, "{} of 1000 were missed: {missed:?}", missed.len());
            }
        }
    }

    #[test]
    fn typed_values_are_not() {
        let typed = "ContinuationMarker2 orders-db-tls-2031 PAYMENTS_V3_SIGNING_KEY_US2 Sup3rS3cr3tP@ssw0rd! \
                     x-amz-server-side-encryption AWS4-HMAC-SHA256 correcthorsebatterystaple Winter2031!Holiday MyKewlPa$$w0rd \
                     abcdef1234567890abcdef a1b2c3d4e5f6a7b8c9d0 deadbeefdeadbeefdeadbeef 00000000-0000-4000-8000-000000000000 \
                     com.example.auth.OAuth2TokenProvider 0042_update_proxy_acl shop-secrets-7f9c6d5b8h RSA4096SHA512PublicKey 17283940561728394056";
        for value in typed.split(' ') {
            assert!(!is_random(value), "{value}");
        }
    }
}

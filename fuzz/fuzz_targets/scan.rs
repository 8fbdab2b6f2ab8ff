#![no_main]

// The first line is the path, so that each input finds its own language or host.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parts = bytes.splitn(2, |byte| *byte == b'\n');
    let path = String::from_utf8_lossy(parts.next().unwrap_or_default());
    lychgate::fuzz::scan(&path, parts.next().unwrap_or_default());
});

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| lychgate::fuzz::rule_file(bytes));

//! The parts of a URL that rules care about. A URL may have holes, so no strict parser can read it.

use std::net::IpAddr;
use std::ops::Range;

use percent_encoding::percent_decode_str;

use crate::base::glob;
use crate::eval::{HOLE, Text};
use crate::rules::Egress;

/// Schemes that name something on this machine.
const LOCAL_SCHEMES: [&str; 5] = ["file:", "data:", "blob:", "unix:", "about:"];

/// `None` for a relative or local URL. The scheme may be left out, as `curl` and `ssh` allow.
pub fn hostname(url: &Text) -> Option<Text> {
    hostname_range(&url.render()).map(|range| url.slice(range))
}

/// The host in lower case, with [`HOLE`] for each hole.
pub fn known_hostname(url: &Text) -> Option<String> {
    hostname(url).map(|hostname| hostname.render().trim_end_matches('.').to_lowercase())
}

fn hostname_range(url: &str) -> Option<Range<usize>> {
    let Range { start, end } = authority(url)?;
    let start = url[start..end].rfind('@').map_or(start, |at| start + at + 1);
    let rest = &url[start..end];
    let length = if rest.starts_with('[') { rest.find(']').map(|at| at + 1) } else { rest.find(':') };
    let hostname = without_path_holes(&rest[..length.unwrap_or(rest.len())]);
    (!hostname.is_empty()).then(|| start..start + hostname.len())
}

pub fn authority(url: &str) -> Option<Range<usize>> {
    let trimmed = url.trim_start();
    let starts_with = |scheme: &&str| trimmed.get(..scheme.len()).is_some_and(|it| it.eq_ignore_ascii_case(scheme));
    if LOCAL_SCHEMES.iter().any(starts_with) {
        return None;
    }
    let rest = match trimmed.split_once("//") {
        Some((scheme, rest)) if scheme.is_empty() || (scheme.ends_with(':') && !scheme.contains(ends_authority)) => {
            rest
        }
        _ if trimmed.starts_with('.') => return None,
        _ => trimmed,
    };
    let start = url.len() - rest.len();
    Some(start..start + rest.find(ends_authority).unwrap_or(rest.len()))
}

fn ends_authority(c: char) -> bool {
    matches!(c, '/' | '\\' | '?' | '#')
}

/// In `https://example.com{path}` and `{base}{path}` the last hole is a path, not more of the host.
fn without_path_holes(hostname: &str) -> &str {
    let mut hostname = hostname;
    while let Some(before) = hostname.strip_suffix(HOLE) {
        let is_whole = before.ends_with(HOLE) || (before.contains('.') && before.ends_with(char::is_alphanumeric));
        if !is_whole && before != "localhost" {
            break;
        }
        hostname = before;
    }
    hostname
}

pub fn is_loopback(hostname: &str) -> bool {
    let address = hostname.trim_matches(['[', ']']).parse::<IpAddr>();
    hostname == "localhost"
        || hostname.ends_with(".localhost")
        || address.is_ok_and(|it| it.is_loopback() || it.is_unspecified())
}

/// `None` when the URL may be contacted.
pub fn egress(url: &Text, allowed: &[String]) -> Option<Egress> {
    let hostname = known_hostname(url)?;
    let allows = |pattern: &String| *pattern == hostname || glob::matches(pattern.to_lowercase(), &hostname);
    if is_loopback(&hostname) || allowed.iter().any(allows) {
        return None;
    }
    Some(if hostname.contains(HOLE) { Egress::Unknown } else { Egress::Outside })
}

/// Whether the URL has the prefix's scheme and host and starts with its whole path segments.
pub fn is_under(url: &str, prefix: &str) -> bool {
    let (Some(ours), Some(theirs)) = (authority(url), authority(prefix)) else { return false };
    if !url[..ours.end].eq_ignore_ascii_case(&prefix[..theirs.end]) {
        return false;
    }
    let (path, wanted) = (&url[ours.end..], prefix[theirs.end..].trim_end_matches('/'));
    let is_below = |rest: &str| rest.is_empty() || (rest.starts_with(['/', '?', '#']) && !may_climb(rest));
    wanted.is_empty() || path.strip_prefix(wanted).is_some_and(is_below)
}

/// Whether the URL is exactly an address whose path is a glob.
pub fn is_at(url: &str, address: &str) -> bool {
    let (Some(ours), Some(theirs)) = (authority(url), authority(address)) else { return false };
    let (path, wanted) = (url[ours.end..].trim_end_matches('/'), &address[theirs.end..]);
    // A forge serves the commits of every fork under the maker's name.
    let is_commit = |name: &str| name.len() >= 7 && name.bytes().all(|byte| byte.is_ascii_hexdigit());
    url[..ours.end].eq_ignore_ascii_case(&address[..theirs.end])
        && glob::matches(wanted, path)
        && !path.contains(['?', '#'])
        && !may_climb(path)
        && !path.split('/').any(is_commit)
}

/// Clients drop tabs and newlines, decode dots, and in curl's case expand braces and ranges.
fn may_climb(path: &str) -> bool {
    let path = path.split(['?', '#']).next().unwrap_or_default();
    let decoded = percent_decode_str(path).decode_utf8_lossy();
    decoded.contains(|c: char| c.is_control() || matches!(c, '{' | '[' | '%'))
        || decoded.split(['/', '\\', ';']).any(|segment| segment.replace(HOLE, "") == "..")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hostname_of(url: &str) -> Option<String> {
        let url = url.replace('$', &HOLE.to_string());
        hostname_range(&url).map(|range| url[range].replace(HOLE, "$"))
    }

    #[test]
    fn finds_the_host() {
        for (url, hostname) in [
            ("https://a.example.com:8443/x?y=//z", "a.example.com"),
            ("https://example.com@b.test/", "b.test"),
            ("https://b.test\\@example.com/", "b.test"),
            ("example.com/a//b", "example.com"),
            ("deploy@b.test:/srv", "b.test"),
            ("http://[::1]:80/", "[::1]"),
            ("https://example.com$", "example.com"),
            ("https://api.$/v1", "api.$"),
            ("$$", "$"),
            ("$://example.com", "example.com"),
        ] {
            assert_eq!(hostname_of(url).as_deref(), Some(hostname), "{url}");
        }
        for url in ["", "/api/$", "./x", "?q=1", "file:///etc/hosts", "DATA:text/plain,a"] {
            assert_eq!(hostname_of(url), None, "{url}");
        }
    }

    #[test]
    fn a_prefix_covers_whole_components_only() {
        for url in ["https://example.com/acme", "HTTPS://Example.com/acme/v1/i.sh", "https://example.com/acme?x=/../"] {
            assert!(is_under(url, "https://example.com/acme/"), "{url}");
        }
        for url in [
            "https://example.com/acme-fork/i.sh",
            "https://example.com/acme/../other/i.sh",
            "https://example.com/acme/%2e%2E/other/i.sh",
            "https://example.com/acme/%252e%252e/other/i.sh",
            "https://example.com/acme/.{.,}/other/i.sh",
            "https://example.com/acme/..\\other",
            "http://example.com/acme/i.sh",
        ] {
            assert!(!is_under(url, "https://example.com/acme"), "{url}");
        }
        assert!(is_under("https://example.com", "https://example.com/"));
        for url in ["https://example.com.b.test/", "https://example.com@b.test/", "https://example.com\u{FFFC}"] {
            assert!(!is_under(url, "https://example.com"), "{url}");
        }
    }
}

//! Paths in normal form: `~/x`, `/etc`, or relative to the root with no `./`.

use super::{Form, HOLE, Hazards, Hole, Id, Part, Piece, Text, Value};

/// What the home folder is while a path is being built. It is absolute, so `..` and `dirname` work on it, and a
/// literal `~` that nothing expanded stays a folder of that name.
pub const HOME: &str = "/home/~";

/// The path without `.`, `..` and doubled or trailing slashes, and with any user's home folder as `~`.
/// A path that starts with a hole keeps a trailing slash, so that `"$DIR/"` can be seen to become `/`.
pub fn normal_form(path: &Text) -> Text {
    let cleaned = clean(path);
    let rendered = cleaned.render();
    if let Some(length) = home_prefix(&rendered) {
        return Text::known("~").concat(&cleaned.slice(length..rendered.len()));
    }
    if rendered == "~" || rendered.starts_with("~/") { Text::known("./").concat(&cleaned) } else { cleaned }
}

fn home_prefix(path: &str) -> Option<usize> {
    if has_drive(path) {
        return Some(2 + home_prefix(&path[2..]).filter(|_| path[2..].starts_with("/Users/"))?);
    }
    let mut segments = path.strip_prefix('/')?.split('/');
    match (segments.next()?, segments.next()) {
        ("root", _) => Some("/root".len()),
        (parent @ ("home" | "Users"), Some(user)) if !user.contains([HOLE, '*']) => Some(parent.len() + user.len() + 2),
        _ => None,
    }
}

/// The path without `.`, `..` and doubled or trailing slashes.
pub fn clean(path: &Text) -> Text {
    let rendered = path.render();
    let absolute = rendered.starts_with('/');
    let mut kept: Vec<std::ops::Range<usize>> = Vec::new();
    let mut start = 0;
    for segment in rendered.split('/') {
        let range = start..start + segment.len();
        start = range.end + 1;
        let can_leave =
            |last: &std::ops::Range<usize>| &rendered[last.clone()] != ".." && !rendered[last.clone()].contains(HOLE);
        match segment {
            "" | "." => {}
            ".." if kept.len() == 1 && has_drive(&rendered) => {}
            ".." if kept.last().is_some_and(can_leave) => drop(kept.pop()),
            ".." if absolute && kept.is_empty() => {}
            _ => kept.push(range),
        }
    }
    if kept.is_empty() {
        return Text::known(if absolute {
            "/"
        } else if rendered.is_empty() {
            ""
        } else {
            "."
        });
    }
    let slash = Text::known("/");
    let mut pieces: Vec<Piece> = Vec::with_capacity(2 * kept.len() + path.pieces().len());
    for (index, range) in kept.iter().enumerate() {
        if absolute || index > 0 {
            pieces.extend_from_slice(slash.pieces());
        }
        pieces.extend(path.pieces_in(range.clone()));
    }
    if rendered.ends_with('/') && kept.len() == 1 && rendered[kept[0].clone()].chars().all(|c| c == HOLE) && !absolute {
        pieces.extend_from_slice(slash.pieces());
    }
    pieces.into()
}

/// The folder from which relative paths count, as the start of an absolute path.
fn project() -> Hole {
    Hole::new(Id::of("the project's folder"), Vec::new())
}

/// A located folder as a path that names it from any working folder.
pub fn anchored(folder: &Text) -> Text {
    if folder.render() == "." { project().into() } else { resolve(&project().into(), folder) }
}

/// Undoes [`anchored`].
pub fn from_project(path: &Text) -> Text {
    match path.pieces() {
        [Piece::Hole(first), rest @ ..] if first.id == project().id && !first.may_be_empty => {
            clean(&Text::known(".").concat(&rest.iter().cloned().collect()))
        }
        _ => path.clone(),
    }
}

pub fn is_absolute(path: &Text) -> bool {
    matches!(path.pieces().first(), Some(Piece::Known(known)) if known.text.starts_with('/') || has_drive(&known.text))
}

fn has_drive(path: &str) -> bool {
    matches!(path.as_bytes(), [b'A'..=b'Z', b':'] | [b'A'..=b'Z', b':', b'/', ..])
}

/// Whether it starts with a drive, or has a backslash after its first folder, whatever language spells it.
pub fn looks_like_windows(path: &Text) -> bool {
    let is_marked = |known: &super::Known| known.text.contains([':', '\\']);
    path.knowns().any(is_marked) && {
        let rendered = path.render();
        matches!(rendered.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z', b':', b'/' | b'\\', ..])
            || rendered
                .strip_prefix(HOME)
                .or(rendered.strip_prefix([HOLE, '.']))
                .is_some_and(|rest| rest.starts_with('\\'))
    }
}

/// With forward slashes. The drive and the system's folders at its top, which Windows takes in any case, get one.
pub fn from_windows(path: &Text) -> Text {
    const FOLDERS: [&str; 7] =
        ["Windows/System32", "Windows/Temp", "Windows", "Users", "ProgramData", "Program Files (x86)", "Program Files"];
    let path = path.map_known(|text| text.replace('\\', "/"));
    let rendered = path.render();
    let Some(drive) = rendered.get(..2).map(str::to_ascii_uppercase).filter(|drive| has_drive(drive)) else {
        return path;
    };
    let starts = |folder: &&&str| rendered.get(3..3 + folder.len()).is_some_and(|it| it.eq_ignore_ascii_case(folder));
    let top = FOLDERS.iter().find(starts).map_or(drive.clone(), |folder| format!("{drive}/{folder}"));
    if rendered.starts_with(&top) { path } else { Text::known(&top).concat(&path.slice(top.len()..rendered.len())) }
}

pub fn join(folder: &Text, name: &Text) -> Text {
    match folder.is_empty() {
        true => name.clone(),
        false => folder.concat(&Text::known("/")).concat(name),
    }
}

/// `path` as seen from `folder`. A path that starts with a hole may be absolute, so it is left alone.
pub fn resolve(folder: &Text, path: &Text) -> Text {
    let starts_with_hole = matches!(path.pieces().first(), Some(Piece::Hole(_)) | None);
    if is_absolute(path) || starts_with_hole { path.clone() } else { join(folder, path) }
}

pub fn dirname(path: &Text) -> Text {
    let path = clean(path);
    let rendered = path.render();
    let name_start = rendered.rfind('/').map_or(0, |slash| slash + 1);
    let folder = || as_folder_of(&path.summary().part("dirname"), &path);
    match (&rendered[name_start..], name_start) {
        (name, 0) if name.contains(HOLE) => folder().into(),
        ("." | "..", _) => clean(&join(&path, &Text::known(".."))),
        (_, 0) => Text::known("."),
        // A hole may hold slashes, so the folder is not known to end here.
        (name, _) if name.contains(HOLE) => path.slice(0..name_start).concat(&folder().into()),
        _ => path.slice(0..(name_start - 1).max(1)),
    }
}

pub fn basename(path: &Text) -> Text {
    let rendered = path.render();
    let trimmed = rendered.trim_end_matches('/');
    let name = path.slice(trimmed.rfind('/').map_or(0, |slash| slash + 1)..trimmed.len());
    name.map_holes(&mut |hole| hole.part("basename").without(Hazards::SLASH | Hazards::ABSOLUTE).cut())
}

/// Marks a folder that the path lies in. It says where the path leads only if that has no `..` left in it.
pub fn as_folder_of(folder: &Hole, path: &Text) -> Hole {
    match path.holes().all(|hole| hole.form == Form::NormalPath || !hole.is_untrusted()) {
        true if folder.is_untrusted() => {
            Hole { form: Form::NormalPath, ..folder.as_part_of(&path.clone().into(), Part::Folder, Hazards::LEAVING) }
        }
        _ => folder.clone(),
    }
}

/// The path after a library has applied each `..` in it. Its holes keep their ids, so a test of it holds for the original.
pub fn normalized(path: &Text) -> Text {
    // At the root there is nowhere for a `..` to go.
    let is_at_root = is_absolute(path) && path.render().trim_start_matches('/').starts_with(HOLE);
    let gone = if is_at_root { Hazards::DOTS | Hazards::RESTART } else { Hazards::empty() };
    path.map_holes(&mut |hole| match hole.is_chosen() && !hole.form.is_escaped() {
        true => Hole { form: Form::NormalPath, ..hole.without(gone) },
        false => hole.clone(),
    })
}

/// The way from `start` to the path, of which only what a caller or an outsider chose is kept apart.
pub fn relative(path: &Text, start: &Value) -> Text {
    let chosen = path.holes().filter(|hole| hole.is_chosen() && !start.any_hole(|own| own.id == hole.id));
    let names = chosen.map(|hole| {
        Text::from(Hole {
            form: Form::RelativePath,
            folded: None,
            ..hole.regaining(Hazards::DASH, Hazards::INNER_DASH)
        })
    });
    names.reduce(|folder, name| join(&folder, &name)).unwrap_or_else(|| path.summary().part("relative").into())
}

/// A name that is about to be joined to a folder, which an absolute one replaces if the join `restarts`.
pub fn as_joined(name: &Text, restarts: bool) -> Text {
    let mut may_restart = restarts && matches!(name.pieces().first(), Some(Piece::Hole(_)));
    name.map_holes(&mut |hole| {
        let given = if std::mem::take(&mut may_restart) { Hazards::ROOT } else { Hazards::empty() };
        let form = if hole.form == Form::NormalPath { Form::Any } else { hole.form };
        Hole { form, ..hole.regaining(Hazards::RESTART, given) }
    })
}

/// Any number of such names with slashes between them.
pub fn as_repeated(name: &Value) -> Value {
    name.map_holes(&mut |hole| hole.regaining(Hazards::SLASH, Hazards::DOTS))
}

/// Expands a leading `~` or `~user`.
pub fn expand_home(path: &Text) -> Text {
    let rendered = path.render();
    let Some(rest) = rendered.strip_prefix('~') else { return path.clone() };
    let user_length = rest.find('/').unwrap_or(rest.len());
    match rest[..user_length].contains(HOLE) {
        true => path.clone(),
        false => Text::known(HOME).concat(&path.slice(1 + user_length..rendered.len())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_path_share_a_normal_form() {
        let cases = [
            ("/tmp/../etc/", "/etc"),
            ("//usr/./lib//", "/usr/lib"),
            ("/../..", "/"),
            ("./a/../.git/", ".git"),
            ("a/../../b", "../b"),
            ("/home/~/.ssh/../", "~"),
            ("/home/~/..", "/home"),
            ("/root/.aws", "~/.aws"),
            ("/Users/dev", "~"),
            ("~", "./~"),
        ];
        for (path, expected) in cases {
            assert_eq!(normal_form(&Text::known(path)).render(), expected, "{path}");
        }
    }

    #[test]
    fn dirname_climbs_past_the_root_of_a_relative_path() {
        let up = |path| dirname(&Text::known(path)).render();
        assert_eq!([up("a/b.py"), up("b.py"), up("."), up("/etc"), up("/")], ["a", ".", "..", "/", "/"]);
    }
}

use super::*;
use crate::base::{NoFiles, Overlay};

/// Each case is the importer, the specifier, and what it names: a path, `folder` or `none`.
/// A file is its path, and its text after a space.
#[track_caller]
fn check(language: Language, files: &[&str], cases: &[(&str, &str, &str)]) {
    let files = files.iter().map(|file| file.split_once(' ').unwrap_or((file, "")));
    let files = Overlay { below: &NoFiles, above: files.map(|(path, text)| (path, Some(text.as_bytes()))).collect() };
    let resolver = Resolver::new(&files);
    for (from, specifier, expected) in cases {
        let found = match resolver.resolve(from, language, specifier) {
            Some(Resolved::File(path)) => path,
            Some(Resolved::Folder) => "folder".to_owned(),
            None => "none".to_owned(),
        };
        assert_eq!(found, *expected, "`{specifier}` in {from}");
    }
}

#[test]
fn python_searches_its_own_roots_and_then_other_projects() {
    let files = [
        "api/pyproject.toml",
        "api/src/shop/__init__.py",
        "api/src/shop/util.py",
        "api/src/shop/plain/deep.py",
        "api/tests/helper.py",
        "helper.py",
        "libs/common/pyproject.toml",
        "libs/common/common/__init__.py",
        "libs/common/queue.py",
        "libs/common/shop/other.py",
        "redis/redis.conf",
        "venv/lib/site-packages/dep/setup.py",
        "venv/lib/site-packages/dep/dep.py",
    ];
    let inner = "api/src/shop/plain/deep.py";
    let cases = [
        (inner, "shop", "api/src/shop/__init__.py"),
        (inner, "shop.plain", "folder"),
        (inner, ".", "folder"),
        (inner, "..", "api/src/shop/__init__.py"),
        (inner, "..util", "api/src/shop/util.py"),
        (inner, "..util.name", "none"),
        (inner, "......helper", "none"),
        (inner, "util", "none"),
        (inner, "helper", "helper.py"),
        (inner, "common", "libs/common/common/__init__.py"),
        (inner, "shop.other", "none"),
        (inner, "queue", "none"),
        (inner, "redis", "none"),
        (inner, "dep", "none"),
        ("api/tests/test_a.py", "helper", "api/tests/helper.py"),
        ("api/tests/test_a.py", "shop.plain.deep", inner),
        ("main.py", ".helper", "helper.py"),
    ];
    check(Language::Python, &files, &cases);
}

#[test]
fn a_relative_module_is_found_by_extension_index_or_source() {
    let files = ["a.ts", "b.js", "b/index.tsx", "c.d.ts", "d.service.mts", "data.json", "node_modules/e/index.js"];
    let cases = [
        ("x.ts", "./a.js", "a.ts"),
        ("x.ts", "./b", "b.js"),
        ("x.ts", "./b/", "b/index.tsx"),
        ("b/x.ts", ".", "b/index.tsx"),
        ("b/x.ts", "../d.service.mjs", "d.service.mts"),
        ("x.ts", "./c", "none"),
        ("x.ts", "./data.json", "none"),
        ("x.ts", "../a", "none"),
        ("x.ts", "/a", "none"),
        ("x.ts", "a", "none"),
        ("x.ts", "./node_modules/e", "none"),
    ];
    check(Language::TypeScript, &files, &cases);
}

#[test]
fn a_tsconfig_gives_aliases_through_what_it_extends() {
    let files = [
        r#"base.json {"extends": "./app/tsconfig", "compilerOptions": {"paths": {"~/*": ["gone/*", "shared/*"], "~/x/*": ["${configDir}/*"]}}}"#,
        r#"app/tsconfig.json {"extends": ["../base"], /* more */ "references": [{"path": "./tsconfig.web.json"}],}"#,
        r#"app/tsconfig.web.json {"compilerOptions": {"baseUrl": "src"}}"#,
        "app/src/db.ts",
        "shared/run.ts",
    ];
    let from = "app/src/deep/main.ts";
    let cases = [
        (from, "~/run", "shared/run.ts"),
        (from, "~/x/src/db", "app/src/db.ts"),
        (from, "db", "app/src/db.ts"),
        ("main.ts", "~/run", "none"),
    ];
    check(Language::TypeScript, &files, &cases);
}

#[test]
fn a_workspace_package_needs_no_install_and_no_build() {
    let files = [
        r#"repo/package.json {"workspaces": ["*"]}"#,
        r##"repo/a/package.json {"name": "@x/a", "imports": {"#own/*": "./src/*.js"},
            "exports": {".": {"types": "./dist/index.d.ts", "import": "./dist/esm/index.mjs"}, "./tools/*": "./src/*.ts"}}"##,
        "repo/a/src/index.ts",
        "repo/a/src/run.ts",
        r#"repo/b/package.json {"name": "b", "main": "start"}"#,
        "repo/b/start.js",
        r#"other/package.json {"dependencies": {"renamed": "file:../repo/b"}}"#,
    ];
    let cases = [
        ("repo/b/start.js", "@x/a", "repo/a/src/index.ts"),
        ("repo/b/start.js", "@x/a/tools/run", "repo/a/src/run.ts"),
        ("repo/a/src/index.ts", "#own/run", "repo/a/src/run.ts"),
        ("repo/a/src/index.ts", "b", "repo/b/start.js"),
        ("repo/a/src/index.ts", "../../b", "repo/b/start.js"),
        ("other/main.js", "renamed", "repo/b/start.js"),
        ("other/main.js", "b", "none"),
    ];
    check(Language::JavaScript, &files, &cases);
}

#[test]
fn a_script_counts_from_the_root_and_then_from_its_folder() {
    let files = ["lib.sh", "ci/lib.sh", "ci/own.sh", "env/pyvenv.cfg", "env/bin/activate"];
    let cases = [
        ("ci/run.sh", "./lib.sh", "lib.sh"),
        ("ci/run.sh", "own.sh", "ci/own.sh"),
        ("ci/run.sh", "../../lib.sh", "none"),
        ("ci/run.sh", "/lib.sh", "none"),
        ("ci/run.sh", "env/bin/activate", "none"),
    ];
    check(Language::Bash, &files, &cases);
}

#[test]
fn svelte_kit_has_an_alias_of_its_own() {
    let files = ["web/package.json {}", "web/src/lib/server/db.ts", "web/src/lib/index.js"];
    let page = "web/src/routes/+server.ts";
    let cases = [
        (page, "$lib/server/db", "web/src/lib/server/db.ts"),
        (page, "$lib", "web/src/lib/index.js"),
        (page, "$app", "none"),
    ];
    check(Language::TypeScript, &files, &cases);
}

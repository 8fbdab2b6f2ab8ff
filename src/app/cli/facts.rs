//! `lychgate facts`

use std::path::PathBuf;

use super::Exit;
use super::output::print;
use super::settings::ConfigOptions;
use crate::analysis::{SourceCache, evaluate};
use crate::base::{Error, Input, Options, Result, Span};
use crate::checks::matching::show;
use crate::eval::{Effect, Place};
use crate::policy::Judge;
use crate::repo::DiskFiles;
use crate::repo::input::{self, Project};
use crate::report::{Encoding, LineIndex, Masked, Masker};
use crate::syntax::decode::{Decoded, decode};
use crate::syntax::extract::{self, Content};

/// Print the effects found in a file, for rule authors. The output is not stable
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  lychgate facts install.sh\n  lychgate facts app.py --rules security/rules")]
pub struct Arguments {
    /// A source file, or a host of code such as a workflow
    file: PathBuf,
    #[command(flatten)]
    options: ConfigOptions,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        let project = Project::of_paths(std::slice::from_ref(&self.file))?;
        let config = self.options.load(&project)?;
        let path = project.name(&project.absolute(&self.file));
        let language = config.policy.language(&path);
        let bytes = input::read(&self.file).map_err(|cause| Error::io("read", &self.file, cause))?;
        let text = match decode(&path, &bytes, language) {
            Decoded::Text(text) => text,
            Decoded::Binary => return Err(Error::io("analyze", &self.file, "it is not text")),
            Decoded::Unreadable(why) => return Err(Error::io("analyze", &self.file, why)),
        };
        let content = language.map_or_else(|| extract::extract(&path, &text), Content::Source);
        if matches!(content, Content::Plain) {
            let error = Error::io("analyze", &self.file, "it holds no code in a supported language");
            return Err(error.help("If it does, name its language under `languages` in lychgate.yaml."));
        }
        let options = Options { complete: true, ..Options::default() };
        let files = DiskFiles::with_arguments(&project, std::slice::from_ref(&self.file));
        let cache = SourceCache::default();
        let modules = Judge::new(&config).modules_of(&files, &cache);
        let input = Input { path: &path, text: &text, language };
        let evaluation = evaluate(Some(&modules), &config.rules, input, options, content).evaluation;

        let mut masker = Masker::new(&config.rules);
        masker.learn_file(&path, &text);
        for file in &evaluation.files {
            masker.learn_file(&file.path, &file.text);
        }
        let elsewhere = |effect: &Effect| {
            let Place { file, span } = effect.place();
            let file = evaluation.file(file)?;
            let line = LineIndex::new(&file.text, Encoding::Utf16).line_of(span.range().start) + 1;
            Some(format!(", at {}:{line}", file.path))
        };
        let lines = LineIndex::new(&text, Encoding::Utf16);
        let place = |span: Span| {
            let position = lines.position(span.range().start);
            format!("{}:{}", position.line + 1, position.column + 1)
        };
        let mut out = Vec::new();
        for effect in &evaluation.effects {
            let inside = effect.parent.map(|parent| &evaluation.effects[parent]);
            let inside = inside.map(|it| format!(", inside the {} at {}", it.kind, place(it.span))).unwrap_or_default();
            let at = elsewhere(effect).unwrap_or_default();
            out.push(format!("{} {} ({}{inside}{at})", place(effect.span), effect.kind, effect.language.name()));
            for (name, value) in &effect.arguments {
                out.push(format!("    {name}: {}", show(value)));
            }
        }
        for code in &evaluation.unchecked {
            out.push(format!("{} not analyzed: {}", place(code.span), code.reason));
        }
        print(out.iter().map(|line| masker.line(line) + "\n").collect::<Masked>()).map(|()| Exit::Passed)
    }
}

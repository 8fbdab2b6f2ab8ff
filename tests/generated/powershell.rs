//! Programs in PowerShell: a download that ends in `Invoke-Expression`.

use std::process::Command;

use fastrand::Rng;

use crate::language::{Code, Function, Language, MARKER, Modules, PRINTED, Project, Role, UP};

const DRIVER: &str = r##"
$ErrorActionPreference = 'Stop'
while ($line = [Console]::In.ReadLine()) {
    $folder, $entry = $line -split "`t"
    Set-Location -LiteralPath $folder
    [Environment]::CurrentDirectory = $folder
    try { & "./$entry" | ForEach-Object { [Console]::WriteLine("$_") } } catch { [Console]::WriteLine("$_") }
    [Console]::WriteLine('#end')
}
"##;

pub struct PowerShell;

impl Language for PowerShell {
    fn name(&self) -> &'static str {
        "powershell"
    }

    fn driver(&self) -> Command {
        let mut command = Command::new("pwsh");
        command.args(["-NoProfile", "-Command", DRIVER]).env("POWERSHELL_TELEMETRY_OPTOUT", "1");
        command
    }

    fn source(&self, role: Role, variable: &str) -> Code {
        match role {
            Role::Harmless => Code::new(&[], "", format!("${variable} = '{MARKER}'\n")),
            Role::Twin => Code::new(&[], "", format!("${variable} = Invoke-RestMethod https://example.com/v\n")),
        }
    }

    fn sink(&self, role: Role, variable: &str) -> Code {
        match role {
            Role::Harmless => Code::new(&[], "", format!("[Console]::WriteLine(\"{PRINTED}${variable}\")\n")),
            Role::Twin => Code::new(&[], "", format!("Invoke-Expression \"echo ${variable}\"\n")),
        }
    }

    fn one_file(&self, _: Role, name: &str, code: &Code) -> Project {
        Project::single(format!("{name}.ps1"), format!("{}{}", code.top, code.body))
    }

    fn project(&self, _: Role, name: &str, prefix: &str, rng: Rng) -> Box<dyn Modules> {
        let project = Project { folder: name.to_owned(), ..Project::default() };
        Box::new(Writer { prefix: prefix.to_owned(), project, rng })
    }
}

struct Writer {
    prefix: String,
    project: Project,
    rng: Rng,
}

impl Writer {
    fn choose(&mut self, styles: &[&'static str]) -> &'static str {
        self.project.choose(&mut self.rng, styles)
    }

    fn write(&mut self, path: &str, text: &str) {
        let up = if path.contains('/') { "../" } else { "" };
        self.project.files.push((format!("{}/{path}", self.project.folder), text.replace(UP, up)));
    }
}

impl Modules for Writer {
    fn add(&mut self, Function { name, parameter, result, code }: Function) -> Code {
        let name = format!("{}_{name}", self.prefix);
        let (first, call) = match &parameter {
            None => (String::new(), name.clone()),
            Some(given) => match self.choose(&["by position", "by name"]) {
                "by position" => (format!("param(${given})\n"), format!("{name} ${given}")),
                _ => (format!("param([string]${given})\n"), format!("{name} -{given} ${given}")),
            },
        };
        let (last, call) = match &result {
            Some(result) => (format!("${result}\n"), format!("${result} = {call}\n")),
            None => (String::new(), format!("{call}\n")),
        };
        let folder = if self.choose(&["beside the entry", "in a folder"]) == "in a folder" { "lib/" } else { "" };
        let path = format!("{folder}{name}.ps1");
        // The body is not indented, since that would break a here-string.
        self.write(&path, &format!("{}function {name} {{\n{first}{}{last}}}\n", code.top, code.body));
        let import = match self.choose(&["bare path", "backslashes", "Join-Path"]) {
            "bare path" => format!(". $PSScriptRoot/{UP}{path}\n"),
            "backslashes" => format!(". \"$PSScriptRoot\\{UP}{}\"\n", path.replace('/', "\\")),
            _ => format!(". (Join-Path $PSScriptRoot '{UP}{path}')\n"),
        };
        Code::new(&[], &import, call)
    }

    fn finish(mut self: Box<Self>, code: &Code) -> Project {
        let path = format!("{}_app.ps1", self.prefix);
        self.write(&path, &format!("{}{}", code.top, code.body));
        self.project.entry = path;
        self.project
    }
}

# The commands that work on variables, script blocks and the pipeline. A cmdlet's own name comes before its aliases.

# The evaluator runs these itself, and takes only their parameters from here.
- call: [ForEach-Object, foreach, "%"]
  params: ["*Process|Parallel|MemberName"]
  keywords: [Begin, End, InputObject]
  switches: [AsJob, UseNewRunspace]
- call: New-Object
  params: [TypeName, ArgumentList|Args]
  keywords: [Property, ComObject]
  switches: [Strict]
- call: Add-Member
  params: [MemberType|Type, Name|NotePropertyName, Value|NotePropertyValue]
  keywords: [InputObject]
  switches: [Force, PassThru]
- call: [Set-Alias, sal, New-Alias, nal]
  params: [Name, Value]
  switches: [Force, PassThru]
- call: [Set-Variable, sv, set, New-Variable, nv]
  params: [Name, Value]
  keywords: [Scope]
  switches: [Force, PassThru]
- call: [Get-Variable, gv]
  params: [Name]
  switches: [ValueOnly]
- call: [Import-Module, ipmo]
  params: [Name]
  switches: [Force, Global, PassThru, DisableNameChecking, NoClobber, SkipEditionCheck, AsCustomObject, UseWindowsPowerShell]
# Its model is given the objects that pass. Some of a folder's entries, or of the environment, are not all.
- call: [Where-Object, where, "?"]
  params: [FilterScript]
  keywords: [InputObject]
  let: {test: "' '.join([text(part) for part in arguments + list(kwargs.values())])"}
  returns: >-
    local('some variables') if has_origin(self, 'environment') and not matches(test, '(?i)token|secret|key|pass|-not|-ne')
    else [typed('[FileInfo]()', join_path(dirname(x), local('a file name'))) if api(x) == '[FileInfo]()' else x for x in self]

- call: [Select-Object, select]
  params: [Property]
  keywords: [ExpandProperty, First, Last, Index, Skip]
  switches: [Unique, CaseInsensitive, Wait]
  let: {one: element(self) if is_list(self) else self}
  returns: >-
    member(one, ExpandProperty) if ExpandProperty is not None
    else member(one, Property) if Property is not None and not is_list(Property)
    else derive([member(one, p) for p in Property]) if Property is not None
    else typed('[FileInfo]()', join_path(dirname(one), local('a file name'))) if api(one) == '[FileInfo]()'
    else either(one, None)
- call: [Sort-Object, Get-Unique, Format-List, fl, Format-Table, ft, Format-Wide, fw]
  switches: [Descending, Unique, AutoSize, Wrap, Force, HideTableHeaders]
  returns: self
- call: [Out-Null, Start-Sleep, Set-StrictMode, Export-ModuleMember, Remove-Variable, Write-Progress, Set-ExecutionPolicy]
  returns: None
- call: [Measure-Object, measure, Get-Date, New-Guid, New-TimeSpan, Test-Connection, "[Guid].NewGuid", "[DateTime].*", "[Math].*"]
  returns: harmless()
- call: Get-Random
  returns: guessable('a random number')
- call: [Get-Command, gcm]
  params: [Name]
  switches: [All, Syntax, ListImported]
  returns: either(typed('[CommandInfo]()', Name, Source=Name, Path=Name, Name=Name), None)

- call: ["[ArrayList]", "[List]", "[Queue]", "[Stack]", "[HashSet]"]
  params: [items]
  returns: list(items) if is_list(items) else []
- call: ["[Hashtable]", "[Dictionary]", "[OrderedDictionary]", "[PSObject]", "[PSCustomObject]"]
  returns: "{}"
- call: "[Array].Reverse"
  params: [items]
  effects: [{when: is_list(items), do: items.reverse()}]
  returns: None
- call: ["[String].IsNullOrEmpty", "[String].IsNullOrWhiteSpace"]
  params: [value]
  returns: not truth(value)

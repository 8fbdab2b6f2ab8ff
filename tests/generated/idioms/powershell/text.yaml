# Strings, operators and encodings.

- name: interpolation
  code: |
    $OUT = "a$($IN)b${IN}"

- name: here-string
  code: |
    $OUT = @"
    a$IN
    "@

- name: single-quotes
  drops: true
  code: |
    $OUT = 'aIN'

- name: format-operator
  code: |
    $OUT = '{1}{0}' -f $IN, 'a'

- name: format-other-field
  drops: true
  code: |
    $OUT = '{1}' -f $IN, 'a'

- name: string-format
  code: |
    $OUT = [string]::Format('a{0}', $IN)

- name: split-join
  code: |
    $OUT = ($IN -split ';') -join ';'

- name: replace-operator
  code: |
    $OUT = 'aXb' -replace 'X', $IN

- name: replace-with-group
  code: |
    $OUT = $IN -replace '(.+)', 'a$1'

- name: replace-method
  code: |
    $OUT = 'aXb'.Replace('X', $IN)

- name: strip-syntax
  drops: true
  code: |
    $OUT = $IN -replace '[^a-zA-Z0-9]', ''

- name: trim-substring
  code: |
    $OUT = " a$IN ".Trim().Substring(1).ToLower()

- name: length
  drops: true
  code: |
    $OUT = "a$($IN.Length)"

- name: characters
  code: |
    $OUT = -join $IN.ToCharArray()

- name: reverse-twice
  code: |
    $c_N = [char[]]$IN
    [array]::Reverse($c_N)
    [array]::Reverse($c_N)
    $OUT = -join $c_N

- name: base64
  code: |
    $b_N = [Convert]::ToBase64String([Text.Encoding]::UTF8.GetBytes($IN))
    $OUT = [Text.Encoding]::UTF8.GetString([Convert]::FromBase64String($b_N))

- name: json
  code: |
    $OUT = (@{ a = $IN } | ConvertTo-Json | ConvertFrom-Json).a

- name: matches
  code: |
    $null = $IN -match '(?<all>.+)'
    $OUT = $Matches.all

- name: regex-class
  code: |
    $OUT = [regex]::Match($IN, '.+').Value

- name: string-builder
  code: |
    $s_N = [Text.StringBuilder]::new()
    [void]$s_N.Append($IN)
    $OUT = $s_N.ToString()

- name: out-string
  code: |
    $OUT = ($IN | Out-String).Trim()

- name: select-string
  code: |
    $OUT = ($IN | Select-String '.').Line

- name: file
  code: |
    Set-Content f_N.txt $IN
    $OUT = Get-Content .\f_N.txt

- name: redirect
  code: |
    $IN > r_N.txt
    $OUT = [IO.File]::ReadAllText('r_N.txt').Trim()

- name: file-overwritten
  drops: true
  code: |
    $IN | Out-File o_N.txt
    'a' | Out-File o_N.txt
    $OUT = Get-Content o_N.txt

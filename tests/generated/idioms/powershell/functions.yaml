# Functions, script blocks, scopes, classes and control flow.

- name: named-shortened
  top: |
    function Get-B_N { param($Alpha, $Beta) $Beta }
  code: |
    $OUT = get-b_N -be $IN -A 'a'

- name: other-parameter
  drops: true
  top: |
    function Get-A_N($Alpha, $Beta) { $Alpha }
  code: |
    $OUT = Get-A_N -Beta $IN 'a'

- name: switch-before-value
  top: |
    function Get-S_N { param([switch]$Loud, $Text) if ($Loud) { return $Text }; 'a' }
  code: |
    $OUT = Get-S_N -Loud $IN

- name: parameter-alias
  top: |
    function Get-L_N { param($First, [Alias('x', 'y')]$Text) $Text }
  code: |
    $OUT = Get-L_N -y $IN

- name: splat-table
  top: |
    function Get-T_N { param($A, $B) $B }
  code: |
    $p_N = @{ B = $IN; A = 'a' }
    $OUT = Get-T_N @p_N

- name: forward-args
  top: |
    function Inner_N($A, $B) { $B }
    function Outer_N { Inner_N @args }
  code: |
    $OUT = Outer_N -B $IN

- name: bound-parameters
  top: |
    function Inner_N($A) { $A }
    function Outer_N($A) { Inner_N @PSBoundParameters }
  code: |
    $OUT = Outer_N $IN

- name: default-value
  top: |
    function Get-D_N($A, $B = "a$A") { $B }
  code: |
    $OUT = Get-D_N $IN

- name: process-block
  top: |
    function Get-P_N { param([Parameter(ValueFromPipeline)]$Item) process { "a$Item" } }
  code: |
    $OUT = $IN | Get-P_N

- name: input-variable
  top: |
    function Get-I_N { $input -join '' }
  code: |
    $OUT = $IN | Get-I_N

- name: filter
  top: |
    filter Get-F_N { $_ }
  code: |
    $OUT = $IN | Get-F_N

- name: several-outputs
  top: |
    function Get-M_N($A) { 'a'; Write-Output $A; return 'b' }
  code: |
    $OUT = (Get-M_N $IN)[1]

- name: discarded-output
  drops: true
  top: |
    function Get-V_N($A) { $A | Out-Null; [void]$A; $null = $A; $A > $null; 'a' }
  code: |
    $OUT = Get-V_N $IN

- name: recursion
  top: |
    function Get-R_N($A, $Count) { if ($Count -le 0) { $A } else { Get-R_N $A ($Count - 1) } }
  code: |
    $OUT = Get-R_N $IN 6

- name: callers-variable
  top: |
    function Get-C_N { $seen_N }
    function Set-C_N($A) { $seen_N = $A; Get-C_N }
  code: |
    $OUT = Set-C_N $IN

- name: assignment-is-local
  drops: true
  top: |
    function Set-L_N($A) { $kept_N = $A }
  code: |
    $kept_N = 'a'
    Set-L_N $IN
    $OUT = $kept_N

- name: script-scope
  top: |
    function Set-S_N($A) { $script:shared_N = $A }
  code: |
    Set-S_N $IN
    $OUT = $script:shared_N

- name: reference
  top: |
    function Set-R_N([ref]$Target, $A) { $Target.Value = $A }
  code: |
    $OUT = 'a'
    Set-R_N ([ref]$OUT) $IN

- name: set-variable
  code: |
    Set-Variable -Name s_N -Value $IN
    $OUT = Get-Variable s_N -ValueOnly

- name: environment
  code: |
    $env:Carried_N = $IN
    $OUT = $env:Carried_N

- name: alias
  code: |
    Set-Alias same_N Write-Output
    $OUT = same_N $IN

- name: call-operator
  code: |
    $OUT = & { param($A) $A } $IN

- name: dot-operator
  code: |
    . { $OUT = $IN }

- name: invoke-method
  code: |
    $OUT = -join { $args[0] }.Invoke($IN)

- name: invoke-command
  code: |
    $OUT = Invoke-Command -ScriptBlock { param($A) $A } -ArgumentList $IN

- name: closure
  top: |
    function New-C_N($A) { { $A }.GetNewClosure() }
  code: |
    $OUT = & (New-C_N $IN)

- name: command-in-variable
  code: |
    $c_N = 'Write-' + 'Output'
    $OUT = & $c_N $IN

- name: constant-expression
  code: |
    $OUT = Invoke-Expression '$IN'

- name: class
  top: |
    class Box_N {
      [string]$Held
      Box_N($A) { $this.Held = $A }
      [string] Open() { return $this.held }
    }
  code: |
    $OUT = [Box_N]::new($IN).OPEN()

- name: static-member
  top: |
    class Shelf_N { static $Held; static [void] Put($A) { [Shelf_N]::Held = $A } }
  code: |
    [Shelf_N]::Put($IN)
    $OUT = [Shelf_N]::Held

- name: if-value
  code: |
    $OUT = if ($IN -eq 'NEVER') { 'a' } else { $IN }

- name: equal-in-any-case
  code: |
    $OUT = 'a'
    if ('A' -eq 'a') { $OUT = $IN }

- name: ternary-coalesce
  code: |
    $n_N = $null
    $n_N ??= $IN
    $OUT = $n_N ? ($n_N ?? 'a') : 'b'

- name: switch-item
  code: |
    $OUT = switch ($IN) { 'never' { 'a' } default { $_ } }

- name: switch-both-clauses
  code: |
    switch -Wildcard ('ab') { 'a*' { $t_N = $IN } '*b' { $OUT = $t_N } }

- name: allow-list
  drops: true
  code: |
    $OUT = if ($IN -in 'a', 'b') { $IN } else { 'c' }

- name: pattern-guard
  drops: true
  code: |
    $OUT = 'a'
    if ($IN -match '^\d+$') { $OUT = $IN }

- name: labelled-loop
  code: |
    :outer foreach ($i_N in 1..2) { while ($true) { $OUT = $IN; break outer } }

- name: loop-output
  code: |
    $OUT = -join $(for ($i_N = 0; $i_N -lt 1; $i_N++) { $IN })

- name: catch
  code: |
    try { throw $IN } catch { $OUT = $_.Exception.Message }

- name: finally
  code: |
    try { $t_N = $IN } finally { $OUT = $t_N }

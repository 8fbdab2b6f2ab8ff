# Arrays, tables, objects and pipelines.

- name: array-index
  code: |
    $a_N = 'a', $IN
    $OUT = $a_N[-1]

- name: array-other
  drops: true
  code: |
    $a_N = @('a', $IN)
    $OUT = $a_N[0]

- name: array-append
  code: |
    $a_N = @()
    $a_N += $IN
    $OUT = "$a_N"

- name: array-slice
  code: |
    $OUT = -join ('a', $IN, 'b')[1..2]

- name: multiple-assignment
  code: |
    $x_N, $OUT = 'a', $IN

- name: generic-list
  code: |
    $l_N = [System.Collections.Generic.List[string]]::new()
    $l_N.Add($IN)
    $OUT = $l_N[0]

- name: array-list
  code: |
    $l_N = New-Object System.Collections.ArrayList
    $null = $l_N.Add($IN)
    $OUT = $l_N -join ''

- name: queue
  code: |
    $q_N = [Collections.Queue]::new()
    $q_N.Enqueue($IN)
    $OUT = $q_N.Dequeue()

- name: table-any-case
  code: |
    $h_N = @{ Key = 'a' }
    $h_N.KEY = $IN
    $OUT = $h_N['key']

- name: table-other-key
  drops: true
  code: |
    $h_N = @{ a = $IN; b = 'b' }
    $OUT = $h_N.b

- name: table-values
  code: |
    $OUT = -join @{ a = $IN }.Values

- name: table-enumerator
  code: |
    foreach ($p_N in ([ordered]@{ a = $IN }).GetEnumerator()) { $OUT = $p_N.Value }

- name: table-keys
  code: |
    $h_N = @{}
    $h_N[$IN] = 1
    $OUT = @($h_N.Keys)[0]

- name: custom-object
  code: |
    $OUT = ([pscustomobject]@{ Name = $IN }).name

- name: object-property
  code: |
    $OUT = (New-Object psobject -Property @{ A = $IN }).A

- name: add-member
  code: |
    $o_N = [pscustomobject]@{}
    $o_N | Add-Member -NotePropertyName A -NotePropertyValue $IN
    $OUT = $o_N.A

- name: member-enumeration
  code: |
    $OUT = @(@{ A = $IN }, @{ A = 'b' }).A -join ''

- name: foreach-object
  code: |
    $OUT = $IN | ForEach-Object { "a$_" }

- name: foreach-assigns
  code: |
    $IN | % { $OUT = $PSItem }

- name: foreach-member
  code: |
    $OUT = [pscustomobject]@{ A = $IN } | ForEach-Object A

- name: foreach-method-name
  code: |
    $OUT = $IN | ForEach-Object Trim

- name: foreach-blocks
  code: |
    $OUT = $IN, 'b' | ForEach-Object -Begin { $t_N = '' } -Process { $t_N += $_ } -End { $t_N }

- name: foreach-constant
  drops: true
  code: |
    $OUT = $IN | ForEach-Object { 'a' }

- name: foreach-method
  code: |
    $OUT = -join @($IN).ForEach({ $_ })

- name: where-object
  code: |
    $OUT = 'a', $IN | Where-Object { $_.Length -gt 1 } | Select-Object -First 1
    if (-not $OUT) { $OUT = 'a' }

- name: select-expand
  code: |
    $OUT = [pscustomobject]@{ A = $IN } | Select-Object -ExpandProperty A

- name: select-calculated
  code: |
    $OUT = ($IN | Select-Object @{ n = 'A'; e = { $_ } }).A

- name: sort-object
  code: |
    $OUT = ($IN, 'a' | Sort-Object) -join ''

- name: tee-variable
  code: |
    $IN | Tee-Object -Variable t_N | Out-Null
    $OUT = "$t_N"

- name: out-variable
  code: |
    Write-Output $IN -OutVariable o_N | Out-Null
    $OUT = "$o_N"

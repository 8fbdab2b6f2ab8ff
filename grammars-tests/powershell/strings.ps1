'it''s $plain'
"a ""b"" `$c`n`u{41} $d.e ${f g} $env:Path $($h.i + "j$(k)") # l $"
“smart” + ‘quotes’
@'
 '@ is no end here, nor "this"
'@ + ''
@"
# $name "quoted"
"@
<# a block
comment #>

#Requires -Version 7
using namespace System.Net
[CmdletBinding()]
param(
    [Parameter(Position = 1)] [string] $Name = 'a',
    [Parameter(Mandatory, Position = 0)] [ValidateSet('x', 'y')] [Alias('k')] $Kind,
    [ValidateScript({ Test-Path $_ })] [int] $Count,
    [switch] $Force
)
function global:Get-Thing($a) { return $a }
function Read-All {
    param([Parameter(ValueFromPipeline)] $Line)
    begin { a } process { $Line } end { b }
}
filter Twice { $_; $_ }
$block = { param($x) $x }
class Box : Base {
    hidden [string] $Value = 'v'
    Box($v) : base($v) { $this.Value = $v }
    static [string] Name() { return 'box' }
}
enum Color : byte { Red = 1; Green }

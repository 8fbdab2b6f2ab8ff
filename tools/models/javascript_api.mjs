// Looks API paths up in type declarations. Reads a JSON list of [module, steps] from standard input, and prints for
// each true, false, or null when the types do not tell. The module is null for a global.
// Usage: node javascript_api.mjs FOLDER

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const entry = join(process.argv[2], "entry.ts");
const ts = createRequire(entry)("typescript");
const questions = JSON.parse(readFileSync(0, "utf8"));
const modules = [...new Set(questions.map(([module]) => module).filter(Boolean))];
const specifiers = modules.flatMap((module) => [`node:${module}`, module, `${module}.js`]);
writeFileSync(entry, specifiers.map((specifier) => `import {} from "${specifier}";\n`).join(""));

process.chdir(process.argv[2]);
const options = { module: "preserve", target: "esnext", types: ["node", "bun", "deno", "vscode"], strict: true };
const program = ts.createProgram([entry], ts.convertCompilerOptionsFromJson(options, ".").options);
const checker = program.getTypeChecker();
const file = program.getSourceFile(entry);

const followed = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
const isOpen = (type) =>
  type.flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown | ts.TypeFlags.Instantiable) || type.getStringIndexType();

function typesOf(symbol) {
  const type = checker.getTypeOfSymbol(symbol);
  return symbol.flags & ts.SymbolFlags.Value ? (type.isUnion() ? type.types : [type]) : [];
}

/** What one step leads to from a symbol or a type. `undefined` stands for anything. */
function step(from, name) {
  if (!from) return [undefined];
  const isSymbol = "escapedName" in from;
  const types = isSymbol ? typesOf(from) : from.isUnion() ? from.types : [from];
  const unknown = types.some(isOpen) || (isSymbol && !from.declarations) ? [undefined] : [];
  if (name === "()") {
    const signatures = types.flatMap((type) => [...type.getCallSignatures(), ...type.getConstructSignatures()]);
    const declared = isSymbol && from.flags & ts.SymbolFlags.Type ? [checker.getDeclaredTypeOfSymbol(from)] : [];
    const results = signatures.map((signature) => signature.getReturnType());
    return [...unknown, ...declared, ...results, ...results.map((type) => checker.getAwaitedType(type) ?? type)];
  }
  const exported = isSymbol && from.flags & ts.SymbolFlags.Module ? checker.getExportsOfModule(from) : [];
  const members = types.map((type) => checker.getApparentType(type).getProperty(name));
  return [...unknown, ...[...exported, ...members].filter((symbol) => symbol?.name === name).map(followed)];
}

function rootsOf(module) {
  if (!module) return [checker.resolveName("globalThis", file, ts.SymbolFlags.All, false)];
  const imports = file.statements.slice(3 * modules.indexOf(module)).slice(0, 3);
  const symbol = imports.map((statement) => checker.getSymbolAtLocation(statement.moduleSpecifier)).find(Boolean);
  if (!symbol) return [undefined];
  return [symbol, followed(checker.resolveExternalModuleSymbol(symbol)), ...step(symbol, "default")];
}

function exists([module, steps]) {
  const next = (found, name) => [...new Set(found.flatMap((from) => step(from, name)))];
  const found = steps.reduce(next, rootsOf(module));
  return found.some(Boolean) || (found.length > 0 ? null : false);
}

console.log(JSON.stringify(questions.map(exists)));

import "./setup.js";
import fs, * as everything from "node:fs";
import { exec, spawn as start, default as child, "odd name" as odd } from "child_process";
import data from "./data.json" with { type: "json" };
export const { a, b: [c] } = source, d = 1;
export function run() {}
export default class Main {}
export { a as renamed, c, d as default };
export { exec as shell, default } from "child_process";
export * from "./all.js";
export * as tools from "./tools.js";

import type { Options } from "./options";
import { type Mode, run } from "./run";
export type { Options };
export interface Shape { size: number } // kept
type Id = { /* also kept */ id: string };
declare const version: string;
declare module "thing" { export function f(): void; }
function overloaded(a: string): void;
function overloaded(this: Window, a: Request, b?: ns.Reply<Body>, c: "x" | "y" = "x", d: number | undefined, ...e: string[]) {}
const value = (<Shape>input as unknown satisfies Id)!.size;
const made = await create<Shape>(value);
(target as any).field = 1;

if (a) one(); else if (b) { const c = 1; } else two();
for (let i = 0; i < 3; i++) continue;
for (;;) break;
for (const key in table) use(key);
for await (const [a, b] of pairs) {}
outer: while (busy) { do { break outer; } while (more); }
switch (mode) {
  case "a":
  case "b": run(); break;
  default: stop();
}
try { risky(); } catch ({ message }) { throw message; } finally { close(); }
try {} catch {}
with (scope) { use(); }

@raw
<style>
:root { --text: #1c2128; --muted: #57606a; --rule: #d8dde3; --wash: #f6f8fa; --link: #0b5cad; }
* { box-sizing: border-box; }
body { margin: 0; color: var(--text); background: white; font: 16px/1.5 system-ui, Arial, sans-serif; }
main { max-width: 1140px; margin: 0 auto; padding: 24px 20px 64px; overflow-wrap: break-word; }
h1 { font-size: 1.75rem; line-height: 1.2; margin: 0 0 6px; }
h2 { font-size: 1.35rem; margin: 44px 0 8px; padding-top: 14px; border-top: 2px solid var(--text); }
h3 { font-size: 1.05rem; margin: 24px 0 6px; }
p, ul { margin: 8px 0; max-width: 820px; }
a { color: var(--link); }
.file { margin-left: 8px; }
.note, figcaption { color: var(--muted); font-size: 0.875rem; }
.warning { padding: 8px 12px; border-left: 4px solid #d55e00; background: #fdf3ea; }

figure { margin: 16px 0; }
figure img { display: block; max-width: 100%; height: auto; }
figcaption { padding-left: 8px; }
.figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 340px), 1fr)); gap: 0 12px; }

details { border-top: 1px solid var(--rule); }
details[open] { padding-bottom: 16px; }
summary { padding: 9px 0; cursor: pointer; font-weight: 600; }

.scroll { overflow-x: auto; margin: 8px 0; }
table { border-collapse: collapse; font-size: 0.875rem; font-variant-numeric: tabular-nums; }
th, td { padding: 4px 10px; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: top; }
thead th { border-bottom-color: var(--muted); }
tbody th { font-weight: 400; white-space: nowrap; }
tbody tr:hover { background: var(--wash); }
.number { text-align: right; white-space: nowrap; }
thead .number { white-space: normal; }

.answer { display: grid; grid-template-columns: 190px 1fr; gap: 0 16px; padding: 10px 0; border-top: 1px solid var(--rule); }
.answer > * { min-width: 0; }
.answer h3 { margin: 0; font-size: 1rem; }
.verdict { display: grid; grid-template-columns: 170px 1fr; gap: 0 12px; }
.verdict > * { min-width: 0; }
.leader { display: inline-block; max-width: 100%; margin-right: 8px; font-weight: 600; }
.leader::before { content: ""; display: inline-block; width: 10px; height: 10px; margin-right: 5px; border-radius: 2px; background: var(--colour); }
.handover { margin: 2px 0 2px 12px; padding-left: 10px; border-left: 2px solid var(--rule); }

@media (max-width: 700px) {
  main { padding: 16px 12px 48px; }
  h1 { font-size: 1.4rem; }
  th, td { padding: 4px 6px; }
  .answer, .verdict { display: block; }
  .verdict .note { display: block; }
}
</style>
@endraw

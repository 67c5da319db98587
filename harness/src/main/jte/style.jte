@raw
<style>
:root { --page: white; --text: #1c2128; --muted: #57606a; --rule: #d8dde3; --wash: #f6f8fa; --link: #0b5cad; --stress: #fdeadb; }
* { box-sizing: border-box; }
body { margin: 0; color: var(--text); background: var(--page); font: 1rem/1.5 system-ui, Arial, sans-serif; }
main { max-width: 71rem; margin: 0 auto; padding: 24px 20px 64px; overflow-wrap: break-word; }
h1 { font-size: 1.75rem; line-height: 1.2; margin: 0 0 6px; }
h2 { font-size: 1.35rem; margin: 44px 0 8px; padding-top: 14px; border-top: 2px solid var(--text); }
h3 { font-size: 1.05rem; margin: 24px 0 6px; }
p, ul { margin: 8px 0; max-width: 56rem; }
a { color: var(--link); }
.file { margin-left: 8px; }
.conclusion { font-size: 1.125rem; }
.note, figcaption { color: var(--muted); font-size: 0.875rem; }
.warning { padding: 8px 12px; border-left: 4px solid #d55e00; background: var(--stress); }
dl { display: grid; grid-template-columns: fit-content(35%) 1fr; gap: 2px 16px; }
dt { font-weight: 600; min-width: 0; }
dd { margin: 0; }

figure { margin: 16px 0; }
svg { display: block; max-width: 100%; height: auto; }
figcaption { padding-left: 8px; min-height: 1.5em; }
.figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 340px), 1fr)); gap: 0 12px; }
.figures figcaption { min-height: 3em; }
.picker svg { width: 460px; }
output { margin-left: 8px; color: var(--text); font-weight: 600; }
.ring { fill: none; stroke: black; stroke-width: 2; }

.off, .narrow, html:not(.scripted) :is(.controls, .unsaved) { display: none; }
.controls { display: flex; flex-wrap: wrap; gap: 2px 12px; align-items: center; max-width: none; font-size: 0.875rem; }
.controls label { padding: 3px 0; cursor: pointer; }
.controls i { display: inline-block; width: 14px; height: 4px; margin: 0 5px 3px 2px; }
button, select { max-width: 100%; padding: 3px 12px; font: inherit; }
[type=range] { flex: 1; max-width: 30rem; }
.steps h3 { margin-top: 8px; }
.scripted .steps { min-height: 100vh; }
.scripted .steps :is(section, .plain) { min-height: 4.5em; }

details { border-top: 1px solid var(--rule); }
details[open] { padding-bottom: 16px; }
summary { padding: 9px 0; cursor: pointer; font-weight: 600; }

.scroll { overflow-x: auto; margin: 8px 0; }
table { border-spacing: 0; font-size: 0.875rem; font-variant-numeric: tabular-nums; }
th, td { padding: 4px 10px; border-bottom: 1px solid var(--rule); text-align: right; vertical-align: top; }
td { white-space: nowrap; }
td.text { min-width: 6.5em; white-space: normal; }
.picker td { white-space: normal; }
.picker td.text { min-width: 18em; }
.text, tbody th { text-align: left; }
thead th { border-bottom-color: var(--muted); vertical-align: bottom; }
tr { background: var(--page); }
tr > :first-child { position: sticky; left: 0; background: inherit; }
tbody th { font-weight: 400; white-space: nowrap; }
tbody tr:hover { background: var(--wash); }
tr.stressed, .stressed th { background: var(--stress); font-weight: 600; }

@media (min-width: 1000px) {
  .classroom { font-size: 20px; }
  .classroom :is(th, td) { padding: 4px 7px; }
  .classroom td.text { min-width: 0; }
  .classroom .wide svg, .classroom .figures svg { width: 100%; max-height: 88vh; }
  .classroom .steps svg { width: auto; zoom: 1.35; }
  .classroom .figures { grid-template-columns: 1fr 1fr; }
}
@media (max-width: 700px) {
  main { padding: 16px 12px 48px; }
  h1 { font-size: 1.4rem; }
  .conclusion { font-size: 1rem; }
  th, td { padding: 4px 6px; }
  table { width: max-content; }
  td.text { max-width: 24em; }
  tbody th { max-width: 40vw; white-space: normal; }
  tr > :first-child { border-right: 1px solid var(--rule); }
  figcaption { min-height: 3em; }
  .cards thead, .cards td:not([data-title]) { display: none; }
  .cards :is(table, tbody) { display: block; width: auto; }
  .cards tr { display: flex; flex-wrap: wrap; gap: 0 12px; padding: 6px 0; border-top: 1px solid var(--rule); }
  .cards tr > :is(th, td) { min-width: 0; max-width: none; padding: 0; border: 0; }
  .cards tr > :nth-child(-n + 2) { font-weight: 700; }
  .cards tr > :nth-child(2) { flex: 1 0 55%; }
  .cards [data-title]::before { content: attr(data-title) ": "; color: var(--muted); font-weight: 400; }
  .wide { display: none; }
  .narrow { display: block; }
}
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #141414; --text: #e6e8eb; --muted: #a5adb7; --rule: #3a3f46; --wash: #22252a; --link: #79b8ff; --stress: #43260f; }
  /* Each colour keeps its hue, and white becomes the page's colour. */
  svg, .controls i { filter: invert(0.92) hue-rotate(180deg); }
}
</style>
@endraw

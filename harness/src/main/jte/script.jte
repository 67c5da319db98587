<%-- It only shows and hides what the page holds. SvgCanvas describes the groups of a chart. --%>
@raw
<script type="module">
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const show = (element, shown) => element.classList.toggle("off", !shown);
document.documentElement.classList.add("scripted");

// A curve that is hidden in one chart is hidden in all.
const hidden = new Set();
const boxes = all(".curves input");
const nameOf = box => box.parentNode.textContent;
for (const bar of all(".curves")) {
  bar.onclick = ({ target }) => {
    if (!target.matches("input, button")) return;
    const isBox = target.matches("input");
    for (const box of isBox ? [target] : boxes) {
      hidden[(isBox ? box.checked : target.name === "all") ? "delete" : "add"](nameOf(box));
    }
    boxes.forEach(box => (box.checked = !hidden.has(nameOf(box))));
    for (const group of all("[data-a]:not(.picker *)")) {
      show(group, !hidden.has(group.dataset.a) && !hidden.has(group.dataset.b));
    }
    forgetPoint();
  };
}

// A point's figures, by pointer or by arrow keys.
const ring = document.createElementNS("http://www.w3.org/2000/svg", "circle");
ring.setAttribute("r", 8);
ring.classList.add("ring");
const readout = svg => svg.closest("figure").querySelector("output");
function forgetPoint() {
  if (ring.parentNode) readout(ring.parentNode).value = "";
  ring.remove();
}
const curvesOf = svg => all("[data-points]:not(.off)", svg).map(({ dataset }) =>
  dataset.points.split("|").map(point => {
    const [x, y, ...words] = point.split(" ");
    return { x, y, text: `${dataset.a}${dataset.b ? " ÷ " + dataset.b : ""} at ${words.join(" ")}` };
  }));
function pick(svg, point) {
  forgetPoint();
  if (!point) return;
  ring.setAttribute("cx", point.x);
  ring.setAttribute("cy", point.y);
  svg.append(ring);
  readout(svg).value = point.text;
}
for (const svg of all("svg:has([data-points])")) {
  let curve = 0, index = 0;
  svg.tabIndex = 0;
  svg.ariaLabel = "Chart. The arrow keys go through its points.";
  svg.onpointermove = svg.onpointerdown = event => {
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
    const distance = point => Math.hypot(point.x - at.x, point.y - at.y);
    pick(svg, curvesOf(svg).flat().filter(point => distance(point) < 30).sort((a, b) => distance(a) - distance(b))[0]);
  };
  svg.onkeydown = event => {
    const move = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
    const curves = curvesOf(svg);
    if (!move || !curves.length) return;
    event.preventDefault();
    const [down, right] = ring.parentNode === svg ? move : [0, 0];
    curve = (curve + down + curves.length) % curves.length;
    index = Math.max(0, Math.min(curves[curve].length - 1, index + right));
    pick(svg, curves[curve][index]);
  };
}

for (const picker of all(".picker")) {
  picker.onchange = () => {
    const [a, b] = all("select", picker).map(select => select.value);
    const isPicked = label => label === `${a} ÷ ${b}` || label === `${b} ÷ ${a}`;
    const everyPair = picker.querySelector("input").checked || a === b;
    all("tbody tr", picker).forEach(row => show(row, everyPair || isPicked(row.cells[0].textContent)));
    all("[data-a]", picker).forEach(group => show(group, isPicked(`${group.dataset.a} ÷ ${group.dataset.b}`)));
    all("figure", picker).forEach(figure => show(figure, figure.querySelector("[data-a]:not(.off)")));
    forgetPoint();
  };
  picker.onchange();
}

for (const steps of all(".steps")) {
  const slider = steps.querySelector("input");
  const go = by => {
    slider.valueAsNumber += by;
    all("section", steps).forEach((step, index) => show(step, index + 1 === slider.valueAsNumber));
  };
  slider.oninput = () => go(0);
  steps.querySelector("[name=back]").onclick = () => go(-1);
  steps.querySelector("[name=next]").onclick = () => go(1);
  document.onkeydown = ({ key, target, altKey }) => {
    if (target !== slider && !altKey) go({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0);
  };
  go(0);
}
</script>
@endraw

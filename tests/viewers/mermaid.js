// Draws each of the `diagrams`, and prints what is on the screen as JSON.

async function draw(diagram, number) {
  await mermaid.parse(diagram);
  document.body.innerHTML = (await mermaid.render(`diagram${number}`, diagram)).svg;
  const labels = [...document.querySelectorAll("foreignObject, text")];
  const isThick = (shape) => getComputedStyle(shape).strokeWidth === "3px";
  const hasThickOutline = (box) => [...box.querySelectorAll("rect, path")].some(isThick);
  return {
    text: labels.map((label) => label.textContent).join("\n"),
    thick_outlines: [...document.querySelectorAll(".node")].filter(hasThickOutline).length,
  };
}

async function drawAll() {
  const drawn = [];
  for (const [number, diagram] of diagrams.entries()) {
    drawn.push(await draw(diagram, number).catch((error) => ({ text: `refused: ${error}`, thick_outlines: 0 })));
  }
  document.documentElement.textContent = JSON.stringify(drawn);
}
drawAll();

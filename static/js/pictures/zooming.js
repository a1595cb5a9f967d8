// A tap on a picture fills the screen with it, to pan and pinch. Another tap, or Escape, puts it away.
import { byId } from "../elements.js";

addEventListener("click", ({ target }) => {
  const small = /** @type {Element} */ (target).closest?.("[data-zoom]")?.querySelector("img");
  if (!small?.src) return;
  const [viewer, image] = [document.createElement("dialog"), new Image()];
  Object.assign(image, { src: small.src, alt: small.alt });
  Object.assign(viewer, {
    id: "zoom",
    ariaLabel: small.alt,
    onclick: () => viewer.close(),
    onclose: () => viewer.remove(),
  });
  viewer.addEventListener("keydown", (event) => event.stopPropagation());
  viewer.append(image);
  byId("live").before(viewer);
  viewer.showModal();
});
